package dev.outcry.internal;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Makes every thread of one house, so that closing the house can wait for each to end. */
public final class Threads {
    private static final Logger LOG = System.getLogger("dev.outcry");

    private final List<Thread> made = new ArrayList<>();

    private int count;

    public ThreadFactory named(String role) {
        return task -> make(role, task);
    }

    public Thread start(String role, Runnable task) {
        Thread thread = make(role, task);
        thread.start();
        return thread;
    }

    /** Waits for the threads to end. Host code that is still running on one after the wait is interrupted. */
    public void awaitAll(Duration patience) {
        if (!joinOthers(patience)) {
            others().forEach(Thread::interrupt);
            if (!joinOthers(Duration.ofSeconds(1))) {
                LOG.log(
                        Level.WARNING,
                        "The house is closed, but a callback of the host''s ignores its interrupt on {0}",
                        others());
            }
        }
    }

    /** Waits for threads to end, through any interrupt, and returns whether they all did. */
    public static boolean join(Collection<Thread> threads, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive() && deadline - System.nanoTime() > 0) {
                try {
                    TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
                } catch (InterruptedException later) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return threads.stream().noneMatch(Thread::isAlive);
    }

    /** A thread that is being waited for may start another, so this looks again until it finds none. */
    private boolean joinOthers(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        for (List<Thread> alive = others(); !alive.isEmpty(); alive = others()) {
            if (!join(alive, Duration.ofNanos(deadline - System.nanoTime()))) {
                return false;
            }
        }
        return true;
    }

    private synchronized Thread make(String role, Runnable task) {
        made.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        // It inherits no thread-local values: the caller that happens to cause a thread must not leak into it.
        Thread thread = new Thread(null, task, "outcry-" + role + "-" + ++count, 0, false);
        thread.setDaemon(true);
        made.add(thread);
        return thread;
    }

    /** A callback may close the house, and must not wait for itself. */
    private synchronized List<Thread> others() {
        return made.stream()
                .filter(thread -> thread.isAlive() && thread != Thread.currentThread())
                .toList();
    }
}
