package dev.outcry.events;

import dev.outcry.check.Checks;
import java.time.Duration;

/**
 * How a durable subscriber runs. Start from {@link #defaults}.
 *
 * @param fromBeginning whether a new subscriber also gets all that is already stored; an existing one is not affected
 * @param threads how many auctions' events one process handles at once
 * @param handlerTimeout when a handler is interrupted, and its event listed as stuck
 * @param lease how long the events that a process has taken wait for it, should it die
 */
public record SubscriberOptions(boolean fromBeginning, int threads, Duration handlerTimeout, Duration lease) {
    public SubscriberOptions {
        Checks.within("threads", threads, 1, 256);
        Checks.setting("handlerTimeout", handlerTimeout);
        Checks.require(Checks.setting("lease", lease).toSeconds() >= 1, "lease must be at least a second");
    }

    /** Returns a start from now, 16 threads, a time-out of a minute and a lease of 10 s. */
    public static SubscriberOptions defaults() {
        return new SubscriberOptions(false, 16, Duration.ofMinutes(1), Duration.ofSeconds(10));
    }

    public SubscriberOptions fromTheBeginning() {
        return new SubscriberOptions(true, threads, handlerTimeout, lease);
    }

    public SubscriberOptions withThreads(int count) {
        return new SubscriberOptions(fromBeginning, count, handlerTimeout, lease);
    }

    public SubscriberOptions withHandlerTimeout(Duration timeout) {
        return new SubscriberOptions(fromBeginning, threads, timeout, lease);
    }

    public SubscriberOptions withLease(Duration length) {
        return new SubscriberOptions(fromBeginning, threads, handlerTimeout, length);
    }
}
