package dev.outcry.testkit.contract;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Reason;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Ways to make things happen together, and to wait for them. A wait has a limit only so that a fault cannot hang. */
public final class Races {
    private static final Duration LIMIT = ofSeconds(60);

    private Races() {}

    /** Runs each call on a thread of its own, virtual from Java 21 on, all released together, and returns their results in order. */
    public static <T> List<T> atOnce(int calls, IntFunction<T> call) {
        CompletableFuture<Boolean> go = new CompletableFuture<>();
        List<CompletableFuture<T>> results = IntStream.range(0, calls)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> {
                            go.join();
                            return call.apply(i);
                        },
                        Races::startThread))
                .toList();
        go.complete(true);
        return results.stream().map(Races::answerTo).toList();
    }

    /** Places a bid as a careful client does: again under the same request id for as long as the house is busy. */
    public static BidResult untilNotBusy(AuctionHouse house, Bid bid) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        BidResult result = house.place(bid);
        while (result instanceof BidResult.Refused refused
                && refused.reason() == Reason.BUSY
                && System.nanoTime() - deadline < 0) {
            result = house.place(bid);
        }
        return result;
    }

    public static <T> T answerTo(CompletableFuture<T> future) {
        return future.copy().orTimeout(LIMIT.toSeconds(), TimeUnit.SECONDS).join();
    }

    /** Waits until a condition holds. */
    public static void eventually(String condition, BooleanSupplier holds) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (!holds.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting until " + condition);
            }
            LockSupport.parkNanos(ofMillis(2).toNanos());
        }
    }

    private static void startThread(Runnable task) {
        if (Runtime.version().feature() < 21) {
            new Thread(task, "racer").start();
            return;
        }
        try {
            Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(missing);
        }
    }

    static List<BidResult.Accepted> accepted(List<BidResult> results) {
        return results.stream()
                .filter(BidResult.Accepted.class::isInstance)
                .map(BidResult.Accepted.class::cast)
                .toList();
    }

    static List<Reason> refusals(List<BidResult> results) {
        return results.stream()
                .filter(BidResult.Refused.class::isInstance)
                .map(result -> ((BidResult.Refused) result).reason())
                .toList();
    }
}
