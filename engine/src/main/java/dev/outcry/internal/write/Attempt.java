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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** One try at one batch: lock, read, compute, commit, unlock. It answers nobody; it says what became of each lane. */
final class Attempt {
    private final BidRepository repository;
    private final LockProvider provider;
    private final Recall recall;
    private final Lanes queue;
    private final List<Lane> lanes;
    private final Set<Lane> contended = new HashSet<>();
    private final Map<AuctionId, Recall.Memory> memories = new HashMap<>();
    private final Map<AuctionId, Lot> lots = new TreeMap<>();
    private Map<Lane, List<Pending<?>>> tasks = Map.of();
    private boolean takesTurns;
    private Changes changes = Changes.empty();
    private Optional<Instant> storeTime = Optional.empty();

    Attempt(BidRepository repository, LockProvider provider, Recall recall, Lanes queue, List<Lane> lanes) {
        this.recall = recall;
        this.repository = repository;
        this.provider = provider;
        this.queue = queue;
        this.lanes = lanes;
    }

    /**
     * Runs the batch. If it changes nothing it counts as committed.
     *
     * @throws StoreException if the store failed before the commit, so that nothing was applied
     */
    Commit run(Duration wait) {
        try (Session session = repository.open();
                Locks locks = new Locks(provider, session)) {
            NavigableSet<Key> keys = new TreeSet<>();
            lanes.forEach(lane -> keys.add(lane.key));
            locks.take(keys, wait);
            if (!wait.isZero() && !locks.holds(lanes.get(0).key)) {
                contended.addAll(lanes);
                return new Commit.Committed();
            }
            takeTasks();
            ReadSet wanted = firstRead();
            return fromMemory(session, locks, wanted).orElseGet(() -> fromStore(session, locks, wanted, wait));
        }
    }

    /** Takes the batch's tasks out of their lanes, unless that is done. */
    void takeTasks() {
        if (tasks.isEmpty()) {
            tasks = queue.drain(lanes);
        }
    }

    List<Pending<?>> tasksOf(Lane lane) {
        return tasks.getOrDefault(lane, List.of());
    }

    /** Returns whether somebody else held the lane's lock, so that its tasks were left out. */
    boolean wasContended(Lane lane) {
        return contended.contains(lane);
    }

    /** Returns whether the batch waited for its lock behind another house's commit, and so will probably have to again. */
    boolean takesTurns() {
        return takesTurns;
    }

    /** Returns how many lanes took part. */
    int involved() {
        return lanes.size() - contended.size();
    }

    Changes changes() {
        return changes;
    }

    Optional<Instant> storeTime() {
        return storeTime;
    }

    private ReadSet firstRead() {
        ReadSet wanted = new ReadSet().withSubscribers();
        tasks.forEach((lane, pendings) -> {
            AuctionId auction = lane.key.id();
            Optional<Recall.Memory> memory = recall.of(auction);
            memory.ifPresent(kept -> memories.put(auction, kept));
            wanted.withHead(auction);
            pendings.forEach(pending -> prefetch(pending.task(), memory, wanted));
        });
        return wanted;
    }

    private static void prefetch(Task<?> task, Optional<Recall.Memory> memory, ReadSet wanted) {
        task.user().ifPresent(user -> {
            if (memory.isEmpty() || !memory.get().probablyKnows(user)) {
                wanted.seats().add(new ReadSet.Seat(task.auction(), user));
            }
            if (task.needsClearance()) {
                wanted.restrictions().add(user);
            }
        });
    }

    /** Skips the read where memory can stand in for it, and every task is then a bid that is accepted. */
    private Optional<Commit> fromMemory(Session session, Locks locks, ReadSet wanted) {
        boolean remembered = memories.size() == lanes.size() && wanted.seats().isEmpty();
        if (!remembered
                || lanes.stream().anyMatch(lane -> lane.looksUpRequests)
                || !everyTask(pending -> pending.task() instanceof BidTask)
                || !locks.mayHoldAll()
                || !recall.luck().isWorthATry()) {
            return Optional.empty();
        }
        return session.estimateTime()
                .flatMap(now -> Presumption.of(wanted, memories, recall.subscribers(), now))
                .flatMap(presumption -> {
                    Wants wants = compute(presumption.reading(), locks);
                    if (wants.finish() && everyTask(Pending::isAcceptedBid)) {
                        changes = changes.restingOn(presumption.premises());
                        return Optional.of(commit(session));
                    }
                    tasks.values().forEach(pendings -> pendings.forEach(Pending::forget));
                    lots.clear();
                    wanted.requests().addAll(wants.reads().requests());
                    return Optional.empty();
                });
    }

    private Commit fromStore(Session session, Locks locks, ReadSet wanted, Duration wait) {
        Reading reading = new Reading(wanted, session.read(wanted), memories);
        recall.keep(reading.subscribers());
        takesTurns = !wait.isZero() && reading.foundOthersWrites();
        // A lock on a row cannot be had where there is no row. The commit's unique key settles who creates it.
        for (Lane lane : lanes) {
            if (!locks.holds(lane.key) && reading.head(lane.key.id()).isPresent()) {
                contended.add(lane);
            }
        }
        while (!reading.isTorn()) {
            Wants wants = compute(reading, locks);
            if (wants.finish()) {
                return commit(session);
            }
            locks.take(wants.keys(), Duration.ZERO);
            reading.add(wants.reads(), session.read(wants.reads()));
        }
        return new Commit.Conflict();
    }

    private boolean everyTask(Predicate<Pending<?>> test) {
        return tasks.values().stream().allMatch(pendings -> pendings.stream().allMatch(test));
    }

    private Wants compute(Reading reading, Locks locks) {
        storeTime = Optional.of(reading.now());
        Wants wants = new Wants(lanes.stream().anyMatch(lane -> lane.looksUpRequests));
        Accounts accounts = new Accounts(reading, wants, locks);
        tasks.forEach((lane, pendings) -> {
            if (!contended.contains(lane)) {
                Lot lot = new Lot(lane.key.id(), reading, wants, accounts);
                pendings.forEach(pending -> pending.decide(lot));
                lots.put(lane.key.id(), lot);
            }
        });
        changes = Changes.empty();
        lots.values().forEach(lot -> lot.addTo(changes));
        accounts.addTo(changes);
        return wants;
    }

    private Commit commit(Session session) {
        Commit result = changes.heads().isEmpty() ? new Commit.Committed() : send(session);
        if (result instanceof Commit.Committed) {
            lots.values().forEach(lot -> lot.keepIn(recall));
        }
        changes.premises().ifPresent(premises -> recall.luck().note(result));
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
