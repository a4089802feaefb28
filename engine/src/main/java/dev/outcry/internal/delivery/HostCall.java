package dev.outcry.internal.delivery;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Host code that runs on a pool's thread, and that another thread can time and interrupt. */
final class HostCall {
    private @Nullable Thread thread;
    private long since;

    /** Notes that this thread enters the host's code now. */
    synchronized void begin() {
        thread = Thread.currentThread();
        since = System.nanoTime();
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
            thread.interrupt();
        }
    }
}
