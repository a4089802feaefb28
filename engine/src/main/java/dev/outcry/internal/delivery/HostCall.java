package dev.outcry.internal.delivery;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Host code that runs on a pool's thread, and that another thread can time and interrupt. */
final class HostCall {
    private @Nullable Thread thread;
    private long since;
    private boolean interrupted;

    /** Notes that this thread enters the host's code now. */
    synchronized void begin() {
        thread = Thread.currentThread();
        since = System.nanoTime();
        interrupted = false;
    }

    synchronized void end() {
        thread = null;
    }

    synchronized boolean hasLasted(Duration limit) {
        return thread != null && System.nanoTime() - since >= limit.toNanos();
    }

    /** Interrupts the call, but never whatever its thread does next. */
    synchronized void interrupt() {
        if (thread != null) {
            interrupted = true;
            thread.interrupt();
        }
    }

    /** Interrupts the call if it has lasted this long, and returns whether it has. */
    synchronized boolean interruptAfter(Duration limit) {
        boolean overdue = hasLasted(limit);
        if (overdue) {
            interrupt();
        }
        return overdue;
    }

    /** Returns whether the latest call was interrupted from here. */
    synchronized boolean wasInterrupted() {
        return interrupted;
    }
}
