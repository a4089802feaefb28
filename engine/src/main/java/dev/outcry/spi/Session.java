package dev.outcry.spi;

import dev.outcry.AuctionId;
import java.time.Instant;
import java.util.Optional;

/**
 * One attempt of the write path: any number of reads, then at most one commit or fence. It is used by one thread.
 */
public interface Session extends AutoCloseable {
    /**
     * Reads what is committed by now, never an older snapshot: the heads and restrictions first, then the rest, then
     * the clock. It waits for no lock.
     */
    Snapshot read(ReadSet wanted);

    /**
     * Returns a time that the store's clock has only just passed, if that can be told without a round trip. It is only ever
     * used as a {@link Premises premise}.
     */
    Optional<Instant> estimateTime();

    /**
     * Stores all of the changes, durably, or none of them. This is where safety comes from, with or without locks: it
     * is a conflict if any head or limit is not the version before the one given, if a paddle has already used a
     * request id, if a lot's number in its sale is taken, or if a premise does not hold. A head that somebody else holds is a
     * conflict too, and is not waited for.
     */
    Commit commit(Changes changes);

    /**
     * Makes sure that no commit which expects this version of the auction can still succeed, by waiting for one that is
     * under way and then raising the version if it is unchanged.
     */
    void fence(AuctionId auction, long version);

    /** Drops whatever was not committed, and the locks that live on this session. It never throws. */
    @Override
    void close();
}
