package dev.outcry.memory;

import dev.outcry.AuctionId;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.Stores;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/**
 * Keeps auctions in the heap. It passes the same contract suite as the databases, and several houses can share one, but
 * nothing outlives the process and only a purge frees memory. Thread-safe.
 */
public final class InMemoryBidRepository implements BidRepository {
    private final MemoryTables tables;
    private final LockProvider locks = new InMemoryLockProvider();
    private final Stores stores;

    private InMemoryBidRepository(Clock clock) {
        tables = new MemoryTables(clock);
        MemoryLists lists = new MemoryLists(tables);
        MemoryUsers users = new MemoryUsers(tables);
        stores = new Stores(
                tables::read,
                lists,
                lists,
                new MemoryOutbox(tables),
                users,
                users,
                new MemoryTraces(tables),
                new MemoryFindings(tables),
                users);
    }

    public static InMemoryBidRepository create() {
        return create(Clock.systemUTC());
    }

    /** Makes a repository whose time is the given clock's. */
    public static InMemoryBidRepository create(Clock clock) {
        return new InMemoryBidRepository(clock);
    }

    /** Does nothing. It is here so that code written for a database runs unchanged. */
    public void migrate() {}

    @Override
    public void requireReady() {}

    @Override
    public Session open() {
        return new Session() {
            @Override
            public Snapshot read(ReadSet wanted) {
                return tables.read(wanted);
            }

            @Override
            public Optional<Instant> estimateTime() {
                return Optional.of(tables.now());
            }

            @Override
            public Commit commit(Changes changes) {
                return tables.commit(changes);
            }

            @Override
            public void fence(AuctionId auction, long version) {
                tables.fence(auction, version);
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public LockProvider locks() {
        return locks;
    }

    @Override
    public Stores stores() {
        return stores;
    }

    @Override
    public void close() {}
}
