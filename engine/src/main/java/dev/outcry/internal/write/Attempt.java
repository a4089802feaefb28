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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** One try at one batch: lock, read, compute, commit, unlock. It answers nobody; it says what became of each lane. */
final class Attempt {
    private final BidRepository repository;
    private final LockProvider provider;
    private final Recall recall;
    private final Lanes queue;
    private final List<Lane> lanes;
    private final Set<Lane> contended = new HashSet<>();
    private Map<Lane, List<Pending<?>>> tasks = Map.of();
    private final Map<AuctionId, Lot> lots = new TreeMap<>();
    private boolean takesTurns;
    private Changes changes = noChanges();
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
            Reading reading = readFirst(session);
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
                    Commit result = changes.heads().isEmpty() ? new Commit.Committed() : commit(session);
                    if (result instanceof Commit.Committed) {
                        lots.values().forEach(lot -> lot.keepIn(recall));
                    }
                    return result;
                }
                locks.take(wants.keys(), Duration.ZERO);
                reading.add(wants.reads(), session.read(wants.reads()));
            }
            return new Commit.Conflict();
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

    private Reading readFirst(Session session) {
        ReadSet wanted = new ReadSet().withSubscribers();
        Map<AuctionId, Recall.Memory> memories = new HashMap<>();
        tasks.forEach((lane, pendings) -> {
            AuctionId auction = lane.key.id();
            Optional<Recall.Memory> memory = recall.of(auction);
            memory.ifPresent(kept -> memories.put(auction, kept));
            wanted.withHead(auction);
            pendings.forEach(pending -> prefetch(pending.task(), memory, wanted));
        });
        Reading reading = new Reading(wanted, session.read(wanted), memories);
        storeTime = Optional.of(reading.now());
        return reading;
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

    private Wants compute(Reading reading, Locks locks) {
        Wants wants = new Wants(lanes.stream().anyMatch(lane -> lane.looksUpRequests));
        Accounts accounts = new Accounts(reading, wants, locks);

        tasks.forEach((lane, pendings) -> {
            if (!contended.contains(lane)) {
                Lot lot = new Lot(lane.key.id(), reading, wants, accounts);
                pendings.forEach(pending -> pending.decide(lot));
                lots.put(lane.key.id(), lot);
            }
        });
        changes = noChanges();
        lots.values().forEach(lot -> lot.addTo(changes));
        accounts.addTo(changes);
        return wants;
    }

    private Commit commit(Session session) {
        try {
            return session.commit(changes);
        } catch (RuntimeException unclassified) {
            // An adapter that throws has not said that nothing was stored.
            WritePath.LOG.log(Level.WARNING, "A commit threw instead of answering", unclassified);
            return new Commit.Unknown();
        }
    }

    private static Changes noChanges() {
        return new Changes(
                new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
}
