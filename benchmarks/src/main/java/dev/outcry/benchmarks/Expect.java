package dev.outcry.benchmarks;

import dev.outcry.BidResult;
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
