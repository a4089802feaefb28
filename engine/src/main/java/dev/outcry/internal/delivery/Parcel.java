package dev.outcry.internal.delivery;

import dev.outcry.check.Text;
import dev.outcry.events.Event;
import dev.outcry.events.EventHandler;
import dev.outcry.spi.Delivery;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Some of one auction's events, leased to this process, on their way through a handler. */
final class Parcel implements Runnable {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final String TIMED_OUT = "handler timed out";

    private final String subscriber;
    private final Delivery delivery;
    private final EventHandler handler;
    private final Supplier<List<Event>> events;
    private final long lastSequence;
    private final HostCall call = new HostCall();

    private volatile Progress progress;
    private volatile long leasedUntil;

    Parcel(
            String subscriber,
            EventHandler handler,
            Supplier<List<Event>> events,
            Delivery delivery,
            long lastSequence) {
        this.subscriber = subscriber;
        this.delivery = delivery;
        this.handler = handler;
        this.events = events;
        this.lastSequence = lastSequence;
        this.progress = new Progress(delivery.nextSequence(), false, Optional.empty());
    }

    @Override
    public void run() {
        long next = progress.nextSequence();
        try {
            for (Event event : events.get()) {
                next = event.sequence();
                // Once the lease may have passed to another process, going on could hand events over out of order.
                if (System.nanoTime() - leasedUntil >= 0) {
                    progress = new Progress(next, true, Optional.empty());
                    return;
                }
                progress = new Progress(next, false, Optional.empty());
                call.begin();
                handler.handle(event);
                call.end();
                // A time-out that came as the handler returned was not meant for the next event.
                Thread.interrupted();
            }
            progress = new Progress(lastSequence + 1, true, Optional.empty());
        } catch (Throwable failure) {
            call.end();
            LOG.log(
                    Level.WARNING,
                    "Subscriber " + Text.printable(subscriber) + " failed on event " + next + " of auction "
                            + delivery.auction() + ", and will get it again",
                    failure);
            progress = failed(
                    next,
                    true,
                    call.wasInterrupted() ? TIMED_OUT : failure.getClass().getName());
        }
    }

    Progress progress() {
        return progress;
    }

    /** Interrupts a handler that has been in one event for too long, and returns that as a failure. */
    Optional<Progress> timeOut(Duration limit) {
        long next = progress.nextSequence();
        return call.interruptAfter(limit) ? Optional.of(failed(next, false, TIMED_OUT)) : Optional.empty();
    }

    /** Says until when, by {@link System#nanoTime}, the next event may be begun. */
    void leaseUntil(long time) {
        leasedUntil = time;
    }

    private Progress failed(long sequence, boolean stopped, String error) {
        return new Progress(
                sequence,
                stopped,
                Optional.of(new Failure(delivery.from(sequence).failures() + 1, error)));
    }

    /** How far the handler has got, and whether and how it has stopped. */
    record Progress(long nextSequence, boolean stopped, Optional<Failure> failure) {}

    /** The nth failure in a row of one event. A hang is reported again and again, under the same count. */
    record Failure(int count, String error) {}
}
