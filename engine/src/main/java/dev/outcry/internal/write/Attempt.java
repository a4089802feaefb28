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
import dev.outcry.spi.StoredHead;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;

/** One try at one batch: lock, read, compute, commit, unlock. It answers nobody; it says what became of each lane. */
final class Attempt {
    /** Writing a row for each of more bidders than this takes longer than the fullest batch of bids. */
    private static final int CROWD = 1_000;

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
                batch.lanes().forEach(batch::noteContended);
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

    /** Skips the read where memory can stand in for it, and every task is then a bid that is accepted. */
    private Optional<Commit> fromMemory(Session session, Locks locks, ReadSet wanted) {
        boolean remembered = wanted.seats().isEmpty()
                && wanted.heads().stream().allMatch(auction -> remember(auction).isPresent());
        if (!remembered
                || batch.looksUpRequests()
                || !batch.everyTask(pending -> pending.task() instanceof BidTask)
                || !locks.mayHoldAll()
                || !recall.luck().isWorthATry()) {
            return Optional.empty();
        }
        return session.estimateTime()
                .flatMap(now -> Presumption.of(wanted, memories, recall.subscribers(), now))
                .flatMap(presumption -> {
                    Pass pass = compute(presumption.reading(), locks);
                    if (pass.wants().finish() && batch.everyTask(Pending::isAcceptedBid)) {
                        Commit result = commit(session, pass, pass.changes().restingOn(presumption.premises()));
                        recall.luck().note(result);
                        return Optional.of(result);
                    }
                    batch.forEachLane((lane, tasks) -> tasks.forEach(Pending::forget));
                    wanted.requests().addAll(pass.wants().reads().requests());
                    boolean reachesLinkedLots =
                            wanted.heads().addAll(pass.wants().reads().heads());
                    return reachesLinkedLots ? fromMemory(session, locks, wanted) : Optional.empty();
                });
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
        batch.forEachLane((lane, tasks) -> {
            if (tasks.stream().anyMatch(pending -> visitsCrowd(pending.task(), reading))) {
                batch.noteHeavy(lane);
            }
        });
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

    private static boolean visitsCrowd(Task<?> task, Reading reading) {
        return reading.head(task.auction())
                .map(StoredHead::head)
                .filter(head -> head.paddles() > CROWD && task.visitsEveryBidder(head, reading.now()))
                .isPresent();
    }

    private Pass compute(Reading reading, Locks locks) {
        storeTime = Optional.of(reading.now());
        Pass pass = new Pass(reading, new Wants(batch.looksUpRequests()), locks);
        batch.forEachLane((lane, tasks) -> {
            // Of linked lots, the one that the lane is named for may have no task. Its state is kept all the same.
            pass.lot(lane.key.id());
            tasks.forEach(
                    pending -> pending.decide(pass.lot(pending.task().auction()).orElseThrow()));
        });
        return pass;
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
