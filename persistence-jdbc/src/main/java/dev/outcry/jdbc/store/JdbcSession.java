package dev.outcry.jdbc.store;

import static java.util.Objects.requireNonNull;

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
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One attempt of the write path on one connection. Its locks travel with its first read, or else with its commit. */
public final class JdbcSession implements Session {
    /** Heads are never waited for. Other rows are held only for a moment, by somebody's commit. */
    private static final Duration LOCK_WAIT = Duration.ofSeconds(1);

    private final Database database;
    private final Transaction transaction;
    private final List<PutOff> unsent = new ArrayList<>(1);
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

    /** Puts locks off until the next round trip. They last until the session ends. */
    public LockProvider.Held putOff(SessionLock lock) {
        PutOff held = new PutOff(lock);
        unsent.add(held);
        return held;
    }

    @Override
    public Snapshot read(ReadSet wanted) {
        return SqlFailure.reported(() -> {
            askForLocks();
            Supplier<Snapshot> answer = new Reads(database).ask(transaction, wanted);
            transaction.flush();
            Snapshot snapshot = answer.get();
            snapshot.heads().forEach(head -> headsRead.put(head.id(), head));
            return snapshot;
        });
    }

    @Override
    public Optional<Instant> estimateTime() {
        return database.clock().estimate();
    }

    @Override
    public Commit commit(Changes changes) {
        unsent.forEach(held -> held.lock.require());
        new Writes(database, transaction).queue(changes, headsRead);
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
        transaction.lookUp(HeadRows.IDS, List.of(auction), Lookup.Locking.WAIT, new ArrayList<>());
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

    private void askForLocks() {
        unsent.forEach(held -> held.answer = held.lock.ask());
        unsent.clear();
    }

    private final class PutOff implements LockProvider.Held {
        private final SessionLock lock;
        private @Nullable Supplier<Set<Key>> answer;
        private @Nullable Set<Key> known;

        PutOff(SessionLock lock) {
            this.lock = lock;
        }

        @Override
        public Set<Key> keys() {
            if (known == null) {
                known = await();
            }
            return known;
        }

        @Override
        public boolean mayHold(Set<Key> asked) {
            return answer == null || keys().containsAll(asked);
        }

        @Override
        public void close() {
            // The commit or the rollback releases them.
        }

        /** A wait that runs out is an error to the database, and just a lock not got to the caller. */
        private Set<Key> await() {
            try {
                askForLocks();
                transaction.flush();
                return requireNonNull(answer).get();
            } catch (SqlFailure failure) {
                if (failure.trouble() != Trouble.CONFLICT) {
                    throw failure.report();
                }
                heldUp = true;
                return Set.of();
            }
        }
    }
}
