package dev.outcry.spi;

import dev.outcry.StoreException;
import java.time.Duration;
import java.util.Set;
import java.util.SortedSet;

/**
 * Keeps writers of one key out of each other's way. A lock only spares retries: every commit is fenced, so one that
 * expires or is granted twice costs time and never a bid. Thread-safe.
 */
public interface LockProvider {
    /**
     * Takes those of the keys that are free, or that come free within the wait.
     *
     * <p>The house waits only for a single key, and only while it holds no other, so locks cannot deadlock. It may call
     * this again on one session, for further keys. A lock that lives on the session may be put off until the session's
     * next read or until {@link Held#keys}, to share a round trip, and may last until the session ends.
     *
     * @param wait zero to wait for nothing; may be rounded up to whole seconds
     * @throws StoreException if the lock service cannot be reached
     */
    Held lock(Session session, SortedSet<Key> keys, Duration wait);

    /** Returns the lock-free strategy: every writer goes ahead, and the loser of a race reads again after a jitter. */
    static LockProvider optimistic() {
        return (session, keys, wait) -> new Held() {
            @Override
            public Set<Key> keys() {
                return keys;
            }

            @Override
            public void close() {
                // Nothing was taken.
            }
        };
    }

    /** The locks that one call got. Used by the thread that took them. */
    interface Held extends AutoCloseable {
        /** Returns the keys that are held. It may leave out one whose row does not exist. */
        Set<Key> keys();

        /**
         * Returns whether a commit may follow with no read before it. Locks that were put off say yes without a round trip,
         * and then make that commit a conflict unless all are free.
         */
        default boolean mayHold(Set<Key> asked) {
            return keys().containsAll(asked);
        }

        /** Releases them. It never throws. */
        @Override
        void close();
    }
}
