package dev.outcry.spi;

import dev.outcry.StoreException;

/** Where auctions are kept. Thread-safe, and usable by any number of houses at once. */
public interface BidRepository extends AutoCloseable {
    /**
     * Checks that the store can be worked on. A house calls this when it starts.
     *
     * @throws StoreException if it cannot, saying what to do
     */
    void requireReady();

    /** Begins one attempt to change some auctions. It never joins a transaction of the host's. */
    Session open();

    /** Returns the lock strategy that suits this store. */
    LockProvider locks();

    Stores stores();

    /** Frees what the repository owns. Close its houses first. */
    @Override
    void close();
}
