package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.StoreException;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;

/** One try at one batch: lock, read, compute, commit, unlock. It answers nobody; it says what became of each lane. */
final class Attempt {
    /** A lane that reads or appends more rows than this gets a batch of its own. It is twice the fullest batch of plain bids. */
    private static final int HEAVY_ROWS = 2_000;

    private final BidRepository repository;
    private final LockProvider provider;
    private final Recall recall;
    private final Batch batch;
    private final Map<AuctionId, Memory> memories = new HashMap<>();
    private boolean takesTurns;
    private Changes changes = Changes.empty();
    private Optional<Instant> storeTime = Optional.empty();

    Attempt(BidRepository repository, LockProvider provider, Recall recall, Batch batch) {
        this.recall = recall;
        this.repository = repository;
        this.provider = provider;
        this.batch = batch;
    }

    /**
     * Runs the batch. If it changes nothing it counts as committed.
     *
     * @throws StoreException if the store failed before the commit, so that nothing was applied
     */
    Commit run(Duration wait) {
        NavigableSet<Key> keys = batch.keys();
        try (Session session = repository.open();
                Locks locks = new Locks(provider, session)) {
            locks.take(keys, wait);
            if (!wait.isZero() && !locks.holds(keys.first())) {
                batch.noteWaitedInVain();
                return new Commit.Committed();
            }
            batch.takeTasks();
            ReadSet wanted = firstRead();
            return fromMemory(session, locks, wanted).orElseGet(() -> fromStore(session, locks, wanted, wait));
        }
    }

    /** Returns whether the batch waited for its lock behind another house's commit, and so will probably have to again. */
    boolean takesTurns() {
        return takesTurns;
    }

    Changes changes() {
        return changes;
    }

    Optional<Instant> storeTime() {
        return storeTime;
    }

    private ReadSet firstRead() {
        ReadSet wanted = new ReadSet().withSubscribers();
        batch.forEachLane((lane, tasks) -> {
            wanted.withHead(lane.key.id());
            tasks.forEach(pending -> prefetch(pending.task(), wanted));
        });
        return wanted;
    }

    private void prefetch(Task<?> task, ReadSet wanted) {
        wanted.withHead(task.auction());
        Optional<Memory> memory = remember(task.auction());
        memory.filter(Memory::probablyLags).flatMap(Gap::after).ifPresent(gap -> gap.askFor(wanted));
        task.user().ifPresent(user -> {
            if (memory.isEmpty() || !memory.get().probablyKnows(user)) {
                wanted.seats().add(new ReadSet.Seat(task.auction(), user));
            }
            if (task.needsClearance()) {
                wanted.restrictions().add(user);
            }
        });
    }

    private Optional<Memory> remember(AuctionId auction) {
        return Optional.ofNullable(
                memories.computeIfAbsent(auction, id -> recall.of(id).orElse(null)));
    }

    /**
     * Skips the read where memory can stand in for it, and every task is then a bid that is accepted.
     *
     * @param wanted gains whatever the bids turn out to need, so that a read can fetch it all at once
     */
    private Optional<Commit> fromMemory(Session session, Locks locks, ReadSet wanted) {
        boolean reachedLinkedLots;
        do {
            Optional<Presumption> presumed = presume(session, locks, wanted);
            if (presumed.isEmpty()) {
                break;
            }
            Pass pass = compute(presumed.get().reading(), locks);
            if (pass.wants().finish() && batch.everyTask(Pending::isAcceptedBid)) {
                Commit result = commit(
                        session, pass, pass.changes().restingOn(presumed.get().premises()));
                recall.luck().note(result);
                return Optional.of(result);
            }
            batch.forEachLane((lane, tasks) -> tasks.forEach(Pending::forget));
            wanted.requests().addAll(pass.wants().reads().requests());
            reachedLinkedLots = wanted.heads().addAll(pass.wants().reads().heads());
        } while (reachedLinkedLots);
        return Optional.empty();
    }

    private Optional<Presumption> presume(Session session, Locks locks, ReadSet wanted) {
        boolean worthATry = wanted.seats().isEmpty()
                && wanted.heads().stream().allMatch(auction -> remember(auction).isPresent())
                && !batch.looksUpRequests()
                && batch.everyTask(pending -> pending.task() instanceof BidTask)
                && locks.mayHoldAll()
                && recall.luck().isWorthATry();
        return worthATry
                ? session.estimateTime().flatMap(now -> Presumption.of(wanted, memories, recall.subscribers(), now))
                : Optional.empty();
    }

    private Commit fromStore(Session session, Locks locks, ReadSet wanted, Duration wait) {
        Reading reading = new Reading(wanted, session.read(wanted), this::remember);
        recall.keep(reading.subscribers());
        takesTurns = !wait.isZero() && reading.foundOthersWrites();
        // A lock on a row cannot be had where there is no row. The commit's unique key settles who creates it.
        batch.forEachLane((lane, tasks) -> reading.head(lane.key.id()).ifPresent(stored -> {
            if (!locks.holds(lane.key)) {
                batch.noteContended(lane);
            }
            batch.noteLinks(lane, stored.head());
        }));
        while (!reading.isTorn()) {
            Pass pass = compute(reading, locks);
            Wants wants = pass.wants();
            if (wants.finish()) {
                return commit(session, pass, pass.changes());
            }
            locks.take(wants.keys(), Duration.ZERO);
            reading.add(wants.reads(), session.read(wants.reads()));
        }
        return new Commit.Conflict();
    }

    private Pass compute(Reading reading, Locks locks) {
        storeTime = Optional.of(reading.now());
        Pass pass = new Pass(reading, new Wants(batch.looksUpRequests()), locks);
        int involved = batch.involved();
        batch.forEachLane((lane, tasks) -> {
            long rowsBefore = pass.rows();
            // Of linked lots, the one that the lane is named for may have no task. Its state is kept all the same.
            pass.lot(lane.key.id());
            tasks.forEach(
                    pending -> pending.decide(pass.lot(pending.task().auction()).orElseThrow()));
            if (pass.rows() - rowsBefore > HEAVY_ROWS) {
                batch.noteHeavy(lane);
            }
        });
        return batch.involved() == involved ? pass : compute(reading, locks);
    }

    private Commit commit(Session session, Pass pass, Changes made) {
        changes = made;
        Commit result = changes.heads().isEmpty() ? new Commit.Committed() : send(session);
        if (result instanceof Commit.Committed) {
            pass.keepIn(recall);
        }
        return result;
    }

    private Commit send(Session session) {
        try {
            return session.commit(changes);
        } catch (RuntimeException unclassified) {
            // An adapter that throws has not said that nothing was stored.
            WritePath.LOG.log(Level.WARNING, "A commit threw instead of answering", unclassified);
            return new Commit.Unknown();
        }
    }
}
