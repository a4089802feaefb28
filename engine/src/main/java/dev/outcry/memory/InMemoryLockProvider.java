package dev.outcry.memory;

import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.TimeUnit;

/** Locks that exclude the houses of one process which share this provider. It works with any store. Thread-safe. */
public final class InMemoryLockProvider implements LockProvider {
    private final Set<Key> taken = new HashSet<>();

    /** Starts with every key free. */
    public InMemoryLockProvider() {}

    @Override
    public synchronized Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        long deadline = System.nanoTime() + wait.toNanos();
        try {
            while (!Collections.disjoint(taken, keys) && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
        Set<Key> got = new HashSet<>();
        for (Key key : keys) {
            if (taken.add(key)) {
                got.add(key);
            }
        }
        return new Held() {
            @Override
            public Set<Key> keys() {
                return Collections.unmodifiableSet(got);
            }

            @Override
            public void close() {
                release(got);
            }
        };
    }

    private synchronized void release(Set<Key> keys) {
        keys.forEach(taken::remove);
        keys.clear();
        notifyAll();
    }
}
