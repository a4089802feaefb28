package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.UserId;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Holding;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** All that one attempt has read so far, and what it asked for, which tells "not there" from "not read". */
final class Reading {
    private final ReadSet asked = new ReadSet();
    private final Map<AuctionId, StoredHead> heads = new HashMap<>();
    private final Map<AuctionId, AuctionState> states = new HashMap<>();
    private final Map<AuctionId, NavigableMap<Long, LogEntry>> logs = new HashMap<>();
    private final Map<ReadSet.Request, LogEntry> requests = new HashMap<>();
    private final Map<UserId, List<Restriction>> restrictions = new HashMap<>();
    private final Map<UserId, List<Holding>> holdings = new HashMap<>();
    private final List<Subscriber> subscribers;
    private final Function<AuctionId, Optional<Memory>> memories;
    private final Instant now;
    private boolean torn;
    private boolean othersWrote;

    /** Starts from the first read, whose clock holds for the whole attempt. */
    Reading(ReadSet wanted, Snapshot first, Function<AuctionId, Optional<Memory>> memories) {
        this.now = first.now();
        this.subscribers = first.subscribers();
        this.memories = memories;
        add(wanted, first);
    }

    /** Adds a read. Of a head that comes twice, the first counts. */
    void add(ReadSet wanted, Snapshot got) {
        got.heads().forEach(this::add);
        asked.heads().addAll(wanted.heads());
        asked.sales().addAll(wanted.sales());
        asked.seats().addAll(wanted.seats());
        asked.paddles().addAll(wanted.paddles());
        asked.allStandings().addAll(wanted.allStandings());
        asked.namedStandings().addAll(wanted.namedStandings());
        asked.requests().addAll(wanted.requests());
        asked.ranges().addAll(wanted.ranges());
        asked.holdings().addAll(wanted.holdings());
        for (LogEntry entry : got.entries()) {
            checkNotAhead(entry.auction(), 0, entry.number());
            logs.computeIfAbsent(entry.auction(), id -> new TreeMap<>()).put(entry.number(), entry);
            if (!wanted.requests().isEmpty()) {
                ReadSet.Request.of(entry).ifPresent(request -> requests.put(request, entry));
            }
        }
        wanted.namedStandings().forEach(gap -> resume(gap.auction()));
        for (Standing standing : got.standings()) {
            checkNotAhead(
                    standing.auction(),
                    standing.paddle(),
                    standing.stake().map(Standing.Stake::entry).orElse(0L));
            states.computeIfPresent(standing.auction(), (id, state) -> state.with(standing));
        }
        wanted.restrictions().forEach(restrictions::remove);
        got.restrictions()
                .forEach(found -> restrictions
                        .computeIfAbsent(found.user(), user -> new ArrayList<>())
                        .add(found));
        got.holdings()
                .forEach(found -> holdings.computeIfAbsent(found.standing().user(), user -> new ArrayList<>())
                        .add(found));
    }

    /** Asks for what would bring an outdated memory of every standing up to date. Returns false if that is no way. */
    boolean askToCatchUp(AuctionId auction, ReadSet wanted) {
        Optional<Gap> gap =
                bridgeable(auction).filter(found -> !asked.namedStandings().contains(found.range()));
        gap.ifPresent(found -> found.askFor(wanted));
        return gap.isPresent();
    }

    /** Returns whether somebody committed between two reads, as they can where the lock does not exclude them. */
    boolean isTorn() {
        return torn;
    }

    /** Returns whether another house has written one of the auctions since this one last did. */
    boolean foundOthersWrites() {
        return othersWrote;
    }

    ReadSet asked() {
        return asked;
    }

    Instant now() {
        return now;
    }

    List<Subscriber> subscribers() {
        return subscribers;
    }

    Optional<StoredHead> head(AuctionId auction) {
        return Optional.ofNullable(heads.get(auction));
    }

    List<AuctionId> lotsOf(SaleId sale) {
        return heads.values().stream()
                .filter(stored -> stored.head()
                        .placement()
                        .filter(place -> place.sale().equals(sale))
                        .isPresent())
                .map(StoredHead::id)
                .toList();
    }

    Optional<AuctionState> state(AuctionId auction) {
        return Optional.ofNullable(states.get(auction));
    }

    Collection<LogEntry> entries(ReadSet.Range range) {
        return logs.getOrDefault(range.auction(), Collections.emptyNavigableMap())
                .subMap(range.first(), true, range.last(), true)
                .values();
    }

    Optional<LogEntry> entry(ReadSet.Request request) {
        return Optional.ofNullable(requests.get(request));
    }

    List<Restriction> restrictions(UserId user) {
        return restrictions.getOrDefault(user, List.of());
    }

    List<Holding> holdings(UserId user) {
        return holdings.getOrDefault(user, List.of());
    }

    private void add(StoredHead stored) {
        if (heads.containsKey(stored.id())) {
            return;
        }
        // It was not there when it was first asked for.
        torn |= asked.heads().contains(stored.id());
        Optional<Memory> memory = memories.apply(stored.id());
        boolean current = memory.isPresent() && memory.get().isOf(stored);
        othersWrote |= memory.isPresent() && !current;
        heads.put(stored.id(), stored);
        states.put(stored.id(), current ? memory.orElseThrow().state() : AuctionState.of(stored.head(), List.of()));
    }

    /** Starts from an outdated memory, given that the standings which changed in its gap come next. */
    private void resume(AuctionId auction) {
        bridgeable(auction)
                .filter(gap -> entries(gap.edge()).stream().anyMatch(gap::follows))
                .ifPresent(gap -> states.put(
                        auction,
                        gap.memory().state().with(head(auction).orElseThrow().head())));
    }

    private Optional<Gap> bridgeable(AuctionId auction) {
        return memories.apply(auction)
                .flatMap(Gap::after)
                .filter(gap -> head(auction).filter(gap::reaches).isPresent());
    }

    private void checkNotAhead(AuctionId auction, int paddle, long entry) {
        StoredHead stored = heads.get(auction);
        torn |= stored == null
                || paddle > stored.head().paddles()
                || entry > stored.head().tip().entry();
    }
}
