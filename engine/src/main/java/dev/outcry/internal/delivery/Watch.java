package dev.outcry.internal.delivery;

import dev.outcry.AuctionId;
import dev.outcry.events.PublicEvent;
import dev.outcry.events.Subscription;
import dev.outcry.events.Watcher;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** One watcher's place in one auction. It holds at most one stretch of events, so a slow watcher cannot grow memory. */
final class Watch implements Subscription {
    private static final Logger LOG = System.getLogger("dev.outcry");

    private final AuctionId auction;
    private final Watcher watcher;
    private final Consumer<Watch> onEnd;
    private final HostCall call = new HostCall();
    private final AtomicBoolean ended = new AtomicBoolean();
    private volatile long sequence;
    private volatile boolean busy;

    Watch(AuctionId auction, long afterSequence, Watcher watcher, Consumer<Watch> onEnd) {
        this.auction = auction;
        this.sequence = afterSequence;
        this.watcher = watcher;
        this.onEnd = onEnd;
    }

    AuctionId auction() {
        return auction;
    }

    /** Returns the sequence number up to which events have been handed out. */
    long sequence() {
        return sequence;
    }

    boolean isBusy() {
        return busy;
    }

    /** Returns the task that shows the watcher a stretch of events. Until it has run, the watch is busy. */
    Runnable show(List<PublicEvent> events, long lastSequence) {
        busy = true;
        sequence = lastSequence;
        return () -> {
            call.begin();
            try {
                for (int i = 0; i < events.size() && !ended.get(); i++) {
                    watcher.on(events.get(i));
                }
            } catch (Throwable failure) {
                // Most often the visitor has just closed the page.
                LOG.log(Level.DEBUG, () -> "A watcher of auction " + auction + " failed", failure);
                drop(Watcher.Cause.FAILED, Runnable::run);
            } finally {
                call.end();
                busy = false;
            }
        };
    }

    void dropIfSlow(Duration patience, Executor pool) {
        if (call.hasLasted(patience)) {
            drop(Watcher.Cause.TOO_SLOW, pool);
            call.interrupt();
        }
    }

    void drop(Watcher.Cause cause, Executor pool) {
        if (end()) {
            pool.execute(() -> {
                try {
                    watcher.dropped(cause);
                } catch (Throwable failure) {
                    LOG.log(
                            Level.WARNING,
                            () -> "A watcher of auction " + auction + " failed on being dropped",
                            failure);
                }
            });
        }
    }

    @Override
    public void close() {
        end();
    }

    private boolean end() {
        boolean first = ended.compareAndSet(false, true);
        if (first) {
            onEnd.accept(this);
        }
        return first;
    }
}
