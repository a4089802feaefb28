package dev.outcry.internal.delivery;

import dev.outcry.AuctionId;
import dev.outcry.check.Text;
import dev.outcry.events.Event;
import dev.outcry.events.EventHandler;
import dev.outcry.spi.Delivery;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Some of one auction's events, leased to this process, on their way through a handler. */
final class Parcel implements Runnable {
    private static final Logger LOG = System.getLogger("dev.outcry");

    private final String subscriber;
    private final AuctionId auction;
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
        this.auction = delivery.auction();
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
                    "Subscriber " + Text.printable(subscriber) + " failed on event " + next + " of auction " + auction
                            + ", and will get it again",
                    failure);
            progress = new Progress(next, true, Optional.of(failure.getClass().getName()));
        }
    }

    Progress progress() {
        return progress;
    }

    HostCall call() {
        return call;
    }

    /** Says until when, by {@link System#nanoTime}, the next event may be begun. */
    void leaseUntil(long time) {
        leasedUntil = time;
    }

    /** How far the handler has got, and whether and how it has stopped. */
    record Progress(long nextSequence, boolean stopped, Optional<String> error) {}
}
