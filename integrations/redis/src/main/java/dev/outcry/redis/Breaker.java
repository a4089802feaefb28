package dev.outcry.redis;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Keeps calls away from Redis from its first failure until a probe succeeds, so that one outage costs one wait. */
final class Breaker {
    private static final Logger LOG = System.getLogger("dev.outcry");

    private final Duration timeout;
    private final AtomicBoolean available = new AtomicBoolean(true);

    Breaker(Duration timeout) {
        this.timeout = timeout;
    }

    boolean isAvailable() {
        return available.get();
    }

    /** Returns a call's answer, or nothing if Redis is out. It waits through an interrupt. */
    <T> Optional<T> call(Supplier<CompletableFuture<T>> call) {
        if (!available.get()) {
            return Optional.empty();
        }
        try {
            return Optional.of(inTime(call.get()).join());
        } catch (CompletionException failure) {
            if (available.compareAndSet(true, false)) {
                LOG.log(Level.WARNING, "Redis is unavailable, so auctions go on without locks", failure.getCause());
            }
            return Optional.empty();
        }
    }

    /** If Redis is out, sends a probe, whose success lets calls through again. It does not wait. */
    void retry(Supplier<CompletableFuture<?>> probe) {
        if (!available.get()) {
            var unused = inTime(probe.get()).thenRun(() -> {
                if (available.compareAndSet(false, true)) {
                    LOG.log(Level.INFO, "Redis is back, and auctions are locked again");
                }
            });
        }
    }

    private <T> CompletableFuture<T> inTime(CompletableFuture<T> answer) {
        return answer.copy().orTimeout(timeout.toNanos(), TimeUnit.NANOSECONDS);
    }
}
