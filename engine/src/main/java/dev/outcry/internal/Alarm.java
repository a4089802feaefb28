package dev.outcry.internal;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** Lets one background thread sleep until a time that others can bring forward. */
public final class Alarm {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final long longestSleep;
    private volatile long shortestSleep;
    private volatile long ringsAt = System.nanoTime();
    private volatile boolean stopped;
    private long rangAt;

    /** Makes an alarm that rings at once, and then at least every {@code longest} and at most every {@code shortest}. */
    public Alarm(Duration shortest, Duration longest) {
        this.shortestSleep = shortest.toNanos();
        this.longestSleep = longest.toNanos();
        this.rangAt = ringsAt - shortestSleep;
    }

    /** Changes how soon after its last ring the alarm may ring again. */
    public void restAtLeast(Duration shortest) {
        shortestSleep = shortest.toNanos();
    }

    public void ring() {
        ringIn(Duration.ZERO);
    }

    /** Brings the alarm forward, unless it is set for sooner already. */
    public void ringIn(Duration delay) {
        long time = System.nanoTime() + Math.max(0, Math.min(TimeUnit.NANOSECONDS.convert(delay), longestSleep));
        if (time - ringsAt >= 0) {
            return;
        }
        lock.lock();
        try {
            if (time - ringsAt < 0) {
                ringsAt = time;
                changed.signal();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Sleeps until the alarm rings, and returns false once it is stopped. */
    public boolean await() {
        lock.lock();
        try {
            while (!stopped) {
                long now = System.nanoTime();
                long left = Math.max(ringsAt - now, rangAt + shortestSleep - now);
                if (left <= 0) {
                    rangAt = now;
                    ringsAt = now + longestSleep;
                    return true;
                }
                changed.awaitNanos(left);
            }
            return false;
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            lock.unlock();
        }
    }

    public boolean isStopped() {
        return stopped;
    }

    public void stop() {
        lock.lock();
        try {
            stopped = true;
            changed.signal();
        } finally {
            lock.unlock();
        }
    }
}
