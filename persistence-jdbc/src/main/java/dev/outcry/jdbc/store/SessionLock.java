package dev.outcry.jdbc.store;

import dev.outcry.spi.Key;
import java.util.Set;
import java.util.function.Supplier;

/** Locks that live on a session's connection, and that travel with its next round trip. */
public interface SessionLock {
    /** Queues a request for them, and returns which are held once the transaction has been flushed. */
    Supplier<Set<Key>> ask();

    /** Has the commit that follows fail as a conflict if somebody else holds one. */
    void require();
}
