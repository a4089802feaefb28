package dev.outcry.benchmarks;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs callers on threads of their own, waits for all of them, and passes on a failure. */
final class Crowd {
    private Crowd() {}

    static <T> List<T> gather(int callers, IntFunction<T> caller) {
        List<CompletableFuture<T>> running = IntStream.range(0, callers)
                .mapToObj(number -> start(() -> caller.apply(number)))
                .toList();
        CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new)).join();
        return running.stream().map(CompletableFuture::join).toList();
    }

    /** Shares out the jobs numbered from 0. */
    static void share(int callers, int jobs, IntConsumer job) {
        AtomicInteger next = new AtomicInteger();
        gather(Math.min(callers, jobs), caller -> {
            for (int number = next.getAndIncrement(); number < jobs; number = next.getAndIncrement()) {
                job.accept(number);
            }
            return caller;
        });
    }

    static <T> CompletableFuture<T> start(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> {
            Thread thread = new Thread(task, "caller");
            thread.setDaemon(true);
            thread.start();
        });
    }

    static void waitUntil(long nanoTime) {
        for (long left = nanoTime - System.nanoTime(); left > 0; left = nanoTime - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
