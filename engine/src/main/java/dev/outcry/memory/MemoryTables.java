package dev.outcry.memory;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.fraud.Finding;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Trace;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Mark;
import dev.outcry.spi.Premises;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/** Every row and index of an in-memory store, and the write path's reads and commits. Its monitor guards them all. */
final class MemoryTables {
    final NavigableMap<AuctionId, MemoryAuction> auctionsInOrder = new TreeMap<>();
    final NavigableSet<Mark> deadlines = new TreeSet<>();
    final Index<Status, Mark> byStatus = new Index<>(Comparator.naturalOrder());
    final Index<UserId, AuctionId> bySeller = new Index<>(Comparator.naturalOrder());
    final Map<SaleId, NavigableMap<Integer, AuctionId>> bySale = new HashMap<>();
    final Index<UserId, AuctionId> byBidder = new Index<>(Comparator.naturalOrder());
    final Index<Long, Mark> deliveriesDue = new Index<>(Comparator.naturalOrder());
    final Map<UserId, List<Restriction>> restrictions = new HashMap<>();
    final Map<Long, Subscriber> subscribers = new HashMap<>();
    final Map<ReadSet.Paddle, Map<Integer, Trace>> traces = new HashMap<>();
    final Map<ReadSet.Paddle, Finding> findings = new HashMap<>();
    final Index<FlagStatus, ReadSet.Paddle> findingsByStatus =
            new Index<>(Comparator.comparing(ReadSet.Paddle::auction).thenComparingInt(ReadSet.Paddle::number));

    private final Map<AuctionId, MemoryAuction> auctions = new HashMap<>();
    private final Clock clock;

    MemoryTables(Clock clock) {
        this.clock = clock;
    }

    Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MICROS);
    }

    Optional<MemoryAuction> find(AuctionId id) {
        return Optional.ofNullable(auctions.get(id));
    }

    MemoryAuction get(AuctionId id) {
        return requireNonNull(auctions.get(id));
    }

    NavigableMap<Integer, AuctionId> lotsOf(SaleId sale) {
        return bySale.getOrDefault(sale, Collections.emptyNavigableMap());
    }

    synchronized Snapshot read(ReadSet wanted) {
        List<StoredHead> heads = new ArrayList<>();
        List<Standing> standings = new ArrayList<>();
        List<LogEntry> entries = new ArrayList<>();
        List<Restriction> found = new ArrayList<>();
        List<Holding> holdings = new ArrayList<>();
        wanted.heads().forEach(id -> find(id).ifPresent(rows -> heads.add(rows.stored)));
        wanted.sales().forEach(sale -> lotsOf(sale).values().forEach(id -> heads.add(get(id).stored)));
        wanted.seats()
                .forEach(seat -> find(seat.auction())
                        .map(rows -> rows.seats.get(seat.user()))
                        .ifPresent(standings::add));
        wanted.paddles()
                .forEach(paddle -> find(paddle.auction())
                        .flatMap(rows -> rows.standing(paddle.number()))
                        .ifPresent(standings::add));
        wanted.allStandings().forEach(id -> find(id).ifPresent(rows -> standings.addAll(rows.standings)));
        wanted.namedStandings()
                .forEach(range ->
                        find(range.auction()).ifPresent(rows -> standings.addAll(rows.standingsNamedIn(range))));
        wanted.requests().forEach(request -> stored(request).ifPresent(entries::add));
        wanted.ranges().forEach(range -> find(range.auction()).ifPresent(rows -> entries.addAll(rows.entries(range))));
        wanted.restrictions().forEach(user -> found.addAll(restrictions.getOrDefault(user, List.of())));
        wanted.holdings()
                .forEach(user -> byBidder.of(user).stream()
                        .map(id -> get(id).holding(user))
                        .filter(holding -> !holding.head().isFinished())
                        .forEach(holdings::add));
        List<Subscriber> subscribed = wanted.wantsSubscribers() ? List.copyOf(subscribers.values()) : List.of();
        return new Snapshot(now(), heads, standings, entries, found, holdings, subscribed);
    }

    synchronized Commit commit(Changes changes) {
        if (!changes.heads().stream().allMatch(head -> follows(head) && hasItsPlace(head.head()))
                || !changes.premises().map(this::hold).orElse(true)
                || !changes.limits().stream().allMatch(this::follows)
                || changes.entries().stream()
                        .anyMatch(entry ->
                                ReadSet.Request.of(entry).flatMap(this::stored).isPresent())) {
            return new Commit.Conflict();
        }
        changes.heads().forEach(this::put);
        changes.standings().forEach(this::put);
        changes.entries().forEach(entry -> get(entry.auction()).append(entry));
        changes.limits().forEach(this::put);
        for (Delivery queued : changes.deliveries()) {
            Delivery existing = get(queued.auction()).deliveries.get(queued.subscriber());
            if (subscribers.containsKey(queued.subscriber())) {
                put(existing == null ? queued : existing.upTo(queued.lastSequence()));
            }
        }
        return new Commit.Committed();
    }

    synchronized void fence(AuctionId id, long version) {
        if (versionOf(id) == version) {
            StoredHead stored = get(id).stored;
            put(stored.next(stored.head(), stored.enrolled()));
        }
    }

    void put(Restriction restriction) {
        List<Restriction> own = restrictions.computeIfAbsent(restriction.user(), user -> new ArrayList<>());
        own.removeIf(restriction::replaces);
        own.add(restriction);
    }

    /** Stores a delivery, or drops it if it is done. */
    void put(Delivery delivery) {
        Map<Long, Delivery> queued = get(delivery.auction()).deliveries;
        Delivery old = queued.remove(delivery.subscriber());
        if (old != null) {
            deliveriesDue.remove(old.subscriber(), new Mark(old.dueAt(), old.auction()));
        }
        if (!delivery.isDone()) {
            queued.put(delivery.subscriber(), delivery);
            deliveriesDue.add(delivery.subscriber(), new Mark(delivery.dueAt(), delivery.auction()));
        }
    }

    void deleteFinding(ReadSet.Paddle paddle) {
        Optional.ofNullable(findings.remove(paddle)).ifPresent(old -> findingsByStatus.remove(old.status(), paddle));
    }

    void deleteEvidence(ReadSet.Paddle paddle) {
        traces.remove(paddle);
        deleteFinding(paddle);
    }

    void delete(AuctionId id) {
        MemoryAuction rows = get(id);
        unindex(rows.head());
        rows.standings.forEach(standing -> byBidder.remove(standing.user(), id));
        for (int paddle = Trace.SELLER; paddle <= rows.standings.size(); paddle++) {
            deleteEvidence(new ReadSet.Paddle(id, paddle));
        }
        auctions.remove(id);
        auctionsInOrder.remove(id);
        rows.head()
                .placement()
                .ifPresent(place -> bySale.computeIfPresent(
                        place.sale(), (sale, lots) -> lots.remove(place.number(), id) && lots.isEmpty() ? null : lots));
    }

    private void put(StoredHead stored) {
        Head head = stored.head();
        MemoryAuction rows = auctions.get(head.id());
        if (rows == null) {
            rows = new MemoryAuction(stored);
            auctions.put(head.id(), rows);
            auctionsInOrder.put(head.id(), rows);
            head.placement()
                    .ifPresent(place -> bySale.computeIfAbsent(place.sale(), sale -> new TreeMap<>())
                            .put(place.number(), head.id()));
            index(head);
        } else if (!indexKeys(rows.head()).equals(indexKeys(head))) {
            unindex(rows.head());
            index(head);
        }
        rows.stored = stored;
    }

    private void put(Standing standing) {
        MemoryAuction rows = get(standing.auction());
        if (!rows.seats.containsKey(standing.user())) {
            rows.standing(standing.paddle()).ifPresent(erased -> byBidder.remove(erased.user(), erased.auction()));
            byBidder.add(standing.user(), standing.auction());
        }
        rows.put(standing);
    }

    private static List<Object> indexKeys(Head head) {
        return List.of(
                head.nextTransition(),
                head.board().status(),
                head.listedAt(),
                head.terms().seller());
    }

    private void index(Head head) {
        head.nextTransition().ifPresent(time -> deadlines.add(new Mark(time, head.id())));
        byStatus.add(head.board().status(), new Mark(head.listedAt(), head.id()));
        head.terms().seller().ifPresent(seller -> bySeller.add(seller, head.id()));
    }

    private void unindex(Head head) {
        head.nextTransition().ifPresent(time -> deadlines.remove(new Mark(time, head.id())));
        byStatus.remove(head.board().status(), new Mark(head.listedAt(), head.id()));
        head.terms().seller().ifPresent(seller -> bySeller.remove(seller, head.id()));
    }

    private long versionOf(AuctionId id) {
        return find(id).map(rows -> rows.stored.version()).orElse(0L);
    }

    private boolean follows(StoredHead head) {
        return find(head.id())
                .map(rows -> rows.stored.next(head.head(), head.enrolled()).equals(head))
                .orElse(head.version() == 1);
    }

    private boolean hasItsPlace(Head head) {
        return head.placement()
                .map(place -> lotsOf(place.sale()).get(place.number()))
                .map(head.id()::equals)
                .orElse(true);
    }

    private boolean hold(Premises premises) {
        return premises.holdAt(now())
                && premises.subscribers().equals(subscribers.keySet())
                && premises.heads().stream()
                        .allMatch(head -> find(head.id())
                                .filter(rows -> rows.stored.equals(head))
                                .isPresent())
                && premises.unrestricted().stream()
                        .allMatch(user ->
                                restrictions.getOrDefault(user, List.of()).isEmpty());
    }

    private boolean follows(Restriction.Limit limit) {
        return restrictions
                .getOrDefault(limit.user(), List.of())
                .contains(new Restriction.Limit(limit.user(), limit.amount(), limit.version() - 1));
    }

    private Optional<LogEntry> stored(ReadSet.Request request) {
        return find(request.auction()).map(rows -> rows.requests.get(request));
    }
}
