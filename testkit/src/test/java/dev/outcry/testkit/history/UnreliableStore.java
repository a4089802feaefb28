package dev.outcry.testkit.history;

import dev.outcry.StoreException;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import java.time.Clock;
import java.time.Duration;
import java.util.Queue;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;

/** An in-memory store that fails at random, in every way that the interfaces allow, until it is healed. Thread-safe. */
final class UnreliableStore extends LocklessStore {
    private final Dice dice;
    private final LockProvider locks;
    private final Queue<Changes> delayed = new ConcurrentLinkedQueue<>();

    UnreliableStore(Clock clock, Dice dice, boolean locking) {
        super(clock);
        this.dice = dice;
        this.locks = locking ? memory.locks() : LockProvider.optimistic();
    }

    @Override
    public Session open() {
        if (dice.strikes(Mishap.NO_CONNECTION)) {
            throw outage();
        }
        return super.open();
    }

    @Override
    public LockProvider locks() {
        return (session, keys, wait) -> {
            if (dice.strikes(Mishap.LOCK_TIME_OUT)) {
                return locks.lock(session, new TreeSet<>(), Duration.ZERO);
            }
            return (dice.strikes(Mishap.LOCK_GRANTED_TWICE) ? LockProvider.optimistic() : locks)
                    .lock(session, keys, wait);
        };
    }

    @Override
    Snapshot read(Reader real, ReadSet wanted) {
        if (dice.strikes(Mishap.FAILED_READ)) {
            throw outage();
        }
        // A late commit lands just behind a read, which is the worst moment for whoever made that read.
        Snapshot found = real.read(wanted);
        Changes late = delayed.poll();
        if (late != null) {
            try (Session session = memory.open()) {
                session.commit(late);
            }
        }
        return found;
    }

    @Override
    Commit commit(Session real, Changes changes) {
        if (dice.strikes(Mishap.FAILED_COMMIT)) {
            return new Commit.Failed(outage());
        }
        if (dice.strikes(Mishap.REJECTED_COMMIT)) {
            return new Commit.Failed(new StoreException("Rejected", false));
        }
        if (dice.strikes(Mishap.LOST_COMMIT)) {
            return new Commit.Unknown();
        }
        if (dice.strikes(Mishap.LATE_COMMIT)) {
            delayed.add(changes);
            return new Commit.Unknown();
        }
        Commit result = real.commit(changes);
        return dice.strikes(Mishap.LOST_ANSWER) ? new Commit.Unknown() : result;
    }

    private static StoreException outage() {
        return new StoreException("Unreachable", true);
    }
}
