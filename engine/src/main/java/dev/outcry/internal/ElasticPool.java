package dev.outcry.internal;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Runs host code, which may block. Before a thread starts a task it makes sure that one spare thread is on its way to
 * the tasks behind. So a slow task holds up no other, yet a burst of quick ones needs only a few threads, where a cached
 * pool would start one for each.
 */
public final class ElasticPool implements Executor {
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final ExecutorService pool;
    private int room;
    private boolean spareOnItsWay;
    private boolean closed;

    public ElasticPool(ThreadFactory threads, int maxThreads) {
        this.pool = Executors.newCachedThreadPool(threads);
        this.room = maxThreads;
    }

    /** Queues a task, which must not throw. Once the pool is closed, the caller runs it. */
    @Override
    public void execute(Runnable task) {
        synchronized (this) {
            if (!closed) {
                tasks.add(task);
                summonSpare();
                return;
            }
        }
        task.run();
    }

    /** Lets the threads end once the queued tasks have run. */
    public synchronized void close() {
        closed = true;
        if (tasks.isEmpty()) {
            pool.shutdown();
        }
    }

    private void summonSpare() {
        if (!tasks.isEmpty() && !spareOnItsWay && room > 0) {
            spareOnItsWay = true;
            room--;
            pool.execute(this::work);
        }
    }

    private void work() {
        synchronized (this) {
            spareOnItsWay = false;
        }
        for (Runnable task = next(); task != null; task = next()) {
            task.run();
            // An interrupt that was meant for one task must not reach the next.
            Thread.interrupted();
        }
    }

    private synchronized @Nullable Runnable next() {
        Runnable task = tasks.poll();
        if (task == null) {
            room++;
        }
        summonSpare();
        if (closed && tasks.isEmpty()) {
            pool.shutdown();
        }
        return task;
    }
}
