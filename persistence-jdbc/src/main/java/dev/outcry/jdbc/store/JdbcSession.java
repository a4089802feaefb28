package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.SqlFailure;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.jdbc.sql.Trouble;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One attempt of the write path on one connection. Lock and read share a round trip, and so do write and commit. */
public final class JdbcSession implements Session {
    /** Heads are never waited for. Other rows are held only for a moment, by somebody's commit. */
    private static final Duration LOCK_WAIT = Duration.ofSeconds(1);

    private final Database database;
    private final Transaction transaction;
    private final Set<AuctionId> lockedHeads = new HashSet<>();
    private final Map<AuctionId, StoredHead> headsRead = new HashMap<>();

    private boolean heldUp;

    public JdbcSession(Database database) {
        this.database = database;
        this.transaction = SqlFailure.reported(() -> database.begin(LOCK_WAIT));
    }

    /** Returns the session that a database's own lock is to live on. */
    public static JdbcSession of(Session session) {
        if (session instanceof JdbcSession own) {
            return own;
        }
        throw new IllegalArgumentException("locks must come from the repository that they are used with");
    }

    public Transaction transaction() {
        return transaction;
    }

    /** Returns locks that are known once the statements now waiting have run, and that last until the session ends. */
    public LockProvider.Held heldOnceFlushed(Supplier<Set<Key>> keys) {
        return new LockProvider.Held() {
            private @Nullable Set<Key> known;

            @Override
            public Set<Key> keys() {
                if (known == null) {
                    known = SqlFailure.reported(() -> {
                        transaction.flush();
                        return keys.get();
                    });
                }
                return known;
            }

            @Override
            public void close() {
                // The commit or the rollback releases them.
            }
        };
    }

    @Override
    public Snapshot read(ReadSet wanted) {
        return SqlFailure.reported(() -> {
            Supplier<Snapshot> answer = new Reads(database).ask(transaction, wanted);
            transaction.flush();
            Snapshot snapshot = answer.get();
            snapshot.heads().forEach(head -> headsRead.put(head.id(), head));
            return snapshot;
        });
    }

    @Override
    public Commit commit(Changes changes) {
        List<AuctionId> unlocked = new ArrayList<>();
        List<StoredHead> bidOn = new ArrayList<>();
        List<StoredHead> others = new ArrayList<>();
        for (StoredHead head : changes.heads()) {
            if (head.version() > 1 && !lockedHeads.contains(head.id())) {
                unlocked.add(head.id());
            }
            StoredHead read = headsRead.get(head.id());
            boolean narrow =
                    read != null && read.version() == head.version() - 1 && HeadRows.differsOnlyInBidding(read, head);
            (narrow ? bidOn : others).add(head);
        }
        transaction.lookUp(HeadRows.IDS, unlocked, Lookup.Locking.FAIL, lockedHeads);
        transaction.writeFenced(HeadRows.BIDDING, bidOn, StoredHead::version);
        transaction.writeFenced(HeadRows.TABLE, others, StoredHead::version);
        transaction.writeFenced(RestrictionRows.TABLE, List.copyOf(changes.limits()), RestrictionRows::versionOf);
        transaction.insert(LogRows.TABLE, changes.entries());
        transaction.upsert(StandingRows.TABLE, StandingRows.TABLE.data(), changes.standings());
        transaction.upsert(OutboxRows.DELIVERIES, List.of(OutboxRows.LAST_SEQUENCE), changes.deliveries());
        try {
            transaction.commit();
            return new Commit.Committed();
        } catch (SqlFailure failure) {
            heldUp = failure.trouble() == Trouble.CONFLICT;
            return switch (failure.trouble()) {
                case CONFLICT -> new Commit.Conflict();
                case REJECTED -> new Commit.Failed(failure.report());
                case OUTAGE -> new Commit.Unknown();
            };
        }
    }

    @Override
    public void fence(AuctionId auction, long version) {
        String bump = "UPDATE " + database.options().tablePrefix()
                + "auctions SET version = version + 1 WHERE id = ? AND version = ?";
        // Locking first waits for a commit under way, whatever version that would leave.
        transaction.lookUp(HeadRows.IDS, List.of(auction), Lookup.Locking.WAIT, lockedHeads);
        transaction.execute(Sql.of(bump, database.dialect().text(auction.value()), version));
        try {
            transaction.commit();
        } catch (SqlFailure failure) {
            heldUp = failure.trouble() == Trouble.CONFLICT;
            throw failure.report();
        }
    }

    @Override
    public void close() {
        transaction.close();
        if (heldUp) {
            database.endStalledHolders();
        }
    }

    /** Notes that a wait for somebody else's lock ran out. */
    void wasHeldUp() {
        heldUp = true;
    }

    Set<AuctionId> lockedHeads() {
        return lockedHeads;
    }
}
