package dev.outcry.torture;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;

import dev.outcry.StoreException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waiting, always with a limit. A wait that runs out fails the run. */
final class Waits {
    static final Duration LIMIT = ofMinutes(2);

    private static final Duration POLL = ofMillis(20);

    private Waits() {}

    /** Waits for a condition, through any outage of the store. */
    static void until(String condition, Duration limit, BooleanSupplier holds) {
        poll(condition, limit, () -> holds.getAsBoolean() ? Optional.of(true) : Optional.empty());
    }

    /** Makes a call again until the store is there to answer it. */
    static <T> T throughOutages(String goal, Supplier<T> call) {
        return poll(goal, LIMIT, () -> Optional.of(call.get()));
    }

    static <T> T forResult(String goal, CompletableFuture<T> result) {
        try {
            return result.orTimeout(LIMIT.toSeconds(), TimeUnit.SECONDS).join();
        } catch (CompletionException failure) {
            throw new IllegalStateException("Gave up waiting until " + goal, failure);
        }
    }

    static void pause(Duration length) {
        long end = System.nanoTime() + length.toNanos();
        while (end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    /** Runs work on a thread that does not keep the JVM alive. */
    static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    private static <T> T poll(String goal, Duration limit, Supplier<Optional<T>> attempt) {
        long deadline = System.nanoTime() + limit.toNanos();
        StoreException outage = null;
        do {
            try {
                Optional<T> result = attempt.get();
                if (result.isPresent()) {
                    return result.get();
                }
            } catch (StoreException fault) {
                outage = fault;
            }
            pause(POLL);
        } while (deadline - System.nanoTime() > 0);
        throw new IllegalStateException("Gave up waiting until " + goal, outage);
    }
}
