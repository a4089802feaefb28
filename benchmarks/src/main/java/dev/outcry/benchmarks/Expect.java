package dev.outcry.benchmarks;

import dev.outcry.ActionResult;
import dev.outcry.BidResult;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Fails a run whose result is wrong, since its speed then means nothing. */
final class Expect {
    private Expect() {}

    static <T> void equal(String what, T expected, T found) {
        if (!expected.equals(found)) {
            throw new IllegalStateException(what + ": expected " + expected + " but found " + found);
        }
    }

    static BidResult.Accepted accepted(BidResult result) {
        if (result instanceof BidResult.Accepted accepted) {
            return accepted;
        }
        throw new IllegalStateException("Expected an accepted bid but found " + result);
    }

    static void changed(ActionResult result) {
        equal("a change", true, result.orThrow().changed());
    }

    static void permit(Semaphore signal) {
        try {
            equal("a signal within a minute", true, signal.tryAcquire(1, TimeUnit.MINUTES));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }

    /** Polls until the condition holds, for two minutes at most. */
    static void eventually(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }
}
