package dev.outcry.spi;

import java.time.Duration;

/**
 * Takes one house's measurements, for a metrics library. None names an auction or a user.
 *
 * <p>The calls come one at a time, on a thread of their own, about a tenth of a second after the fact. One that blocks or
 * throws can neither delay nor break a bid.
 */
public interface HouseMetrics {
    /**
     * A bid was answered.
     *
     * @param result {@code accepted}, {@code replayed}, a refusal's reason in lower case, {@code failed} or {@code
     *     outcome_unknown}
     * @param latency from joining the queue, after the guards, to the answer
     */
    void bidAnswered(String result, Duration latency);

    /** A batch answered this many commands, refusals included. */
    void batchAnswered(int commands);

    /** The house waited for a lock that was held elsewhere. A long hold counts as several waits. */
    void lockAwaited(Duration wait);

    /** This many commands are queued or in a batch. */
    void queueDepth(int commands);

    /** The closer looked, and found the oldest deadline this far overdue: zero if none was. */
    void closerLag(Duration lag);

    /** A subscriber finished with an event, this long after its commit. */
    void eventDelivered(String subscriber, Duration lag);

    /** A subscriber threw, and will get the event again. */
    void deliveryFailed(String subscriber);

    /** This many measurements were lost, because these methods had fallen too far behind. */
    void measurementsDropped(long count);
}
