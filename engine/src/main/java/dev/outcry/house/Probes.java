package dev.outcry.house;

import dev.outcry.BidResult;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.events.EventHandler;
import dev.outcry.internal.MetricsRelay;
import dev.outcry.internal.Threads;
import dev.outcry.internal.write.BidTask;
import dev.outcry.internal.write.WritePath;
import dev.outcry.spi.Deadlines;
import dev.outcry.spi.HouseMetrics;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Mark;
import dev.outcry.spi.Timed;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Wraps a house's parts in measurements. Without a hook it hands each part back as it is, and starts no thread. */
final class Probes {
    private final @Nullable MetricsRelay relay;

    Probes(Optional<HouseMetrics> metrics) {
        this.relay = metrics.map(MetricsRelay::new).orElse(null);
    }

    void start(WritePath path, Threads threads) {
        if (relay != null) {
            path.onBatch(commands -> {
                if (commands > 0) {
                    relay.send(metrics -> metrics.batchAnswered(commands));
                }
            });
            relay.start(threads, path::depth);
        }
    }

    void stop() {
        if (relay != null) {
            relay.stop();
        }
    }

    /** Submits a bid. Its measurement is queued before its caller hears, so that closing the house cannot overtake it. */
    CompletableFuture<BidResult> bid(WritePath path, BidTask task) {
        if (relay == null) {
            return path.submit(task);
        }
        long queued = System.nanoTime();
        return path.submit(task).whenComplete((result, fault) -> {
            Duration latency = since(queued);
            relay.send(metrics -> metrics.bidAnswered(nameOf(result, fault), latency));
        });
    }

    LockProvider locks(LockProvider locks) {
        if (relay == null) {
            return locks;
        }
        return (session, keys, wait) -> {
            long began = System.nanoTime();
            LockProvider.Held held = locks.lock(session, keys, wait);
            return wait.isZero() ? held : new TimedWait(held, began, relay);
        };
    }

    Deadlines deadlines(Deadlines deadlines) {
        if (relay == null) {
            return deadlines;
        }
        return (place, limit) -> {
            Timed<Mark> page = deadlines.after(place, limit);
            if (place.equals(Mark.FIRST)) {
                Duration lag = Deadlines.lagOf(page);
                relay.send(metrics -> metrics.closerLag(lag));
            }
            return page;
        };
    }

    EventHandler subscriber(String name, EventHandler handler, Supplier<Instant> storeTime) {
        if (relay == null) {
            return handler;
        }
        return event -> {
            try {
                handler.handle(event);
            } catch (Exception failure) {
                relay.send(metrics -> metrics.deliveryFailed(name));
                throw failure;
            }
            Duration lag = Duration.between(event.at(), storeTime.get());
            relay.send(metrics -> metrics.eventDelivered(name, lag.isNegative() ? Duration.ZERO : lag));
        };
    }

    private static String nameOf(@Nullable BidResult result, @Nullable Throwable fault) {
        if (result instanceof BidResult.Accepted accepted) {
            return accepted.replayed() ? "replayed" : "accepted";
        }
        if (result instanceof BidResult.Refused refused) {
            return refused.reason().name().toLowerCase(Locale.ROOT);
        }
        return fault instanceof OutcomeUnknownException ? "outcome_unknown" : "failed";
    }

    private static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }

    /** A provider may put off its wait until it is asked what it holds, so the wait ends with the first such answer. */
    private static final class TimedWait implements LockProvider.Held {
        private final LockProvider.Held held;
        private final long began;
        private final MetricsRelay relay;
        private boolean reported;

        TimedWait(LockProvider.Held held, long began, MetricsRelay relay) {
            this.held = held;
            this.began = began;
            this.relay = relay;
        }

        @Override
        public Set<Key> keys() {
            Set<Key> keys = held.keys();
            if (!reported) {
                reported = true;
                Duration waited = since(began);
                relay.send(metrics -> metrics.lockAwaited(waited));
            }
            return keys;
        }

        @Override
        public void close() {
            held.close();
        }
    }
}
