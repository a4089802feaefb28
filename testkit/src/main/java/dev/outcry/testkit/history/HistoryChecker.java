package dev.outcry.testkit.history;

import dev.outcry.AuctionId;
import dev.outcry.EntryKind;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.Catalogue;
import dev.outcry.spi.Reader;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Stores;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Holds a store to what its callers and one durable subscriber were told. Give it every call that placed a bid and every
 * event that the subscriber got, in any order and from any thread. Check once every auction has closed and every event has
 * been delivered. The work grows in step with the history.
 *
 * <p>It does not follow imports, erasures, purges or cancelled linked lots.
 */
public final class HistoryChecker {
    private static final int PAGE = 1_000;

    private final Map<AuctionId, List<Call>> calls = new HashMap<>();
    private final Map<AuctionId, List<Sighting>> sightings = new HashMap<>();

    /** Starts with an empty history. */
    public HistoryChecker() {}

    public synchronized void add(Call call) {
        calls.computeIfAbsent(call.bid().auction(), id -> new ArrayList<>()).add(call);
    }

    public synchronized void add(Sighting sighting) {
        sightings.computeIfAbsent(sighting.auction(), id -> new ArrayList<>()).add(sighting);
    }

    /** Checks every auction that the store holds or that the history names. */
    public synchronized Verdict check(Stores stores) {
        List<Violation> violations = new ArrayList<>();
        Set<AuctionId> stored = auctionsIn(stores.catalogue());
        long bids = 0;
        long events = 0;
        for (AuctionId id : stored) {
            Violation.Sink sink = (kind, detail) -> violations.add(new Violation(kind, id, detail));
            StoredAuction auction = StoredAuction.read(stores.reader(), id);
            Optional<List<AuctionState>> states = auction.fold(sink);
            checkBids(auction, states, sink);
            checkOutcomes(auction, sink);
            checkLinks(auction, stores.reader(), sink);
            bids += auction.log().stream().filter(entry -> entry.kind().isBid()).count();
            if (states.isPresent()) {
                events += Deliveries.check(auction, sightings.getOrDefault(id, List.of()), sink);
            }
        }
        violations.addAll(vanished(stored));
        long seen = sightings.values().stream().mapToLong(List::size).sum();
        return new Verdict(violations, answers(), stored.size(), bids, events, seen);
    }

    private void checkBids(StoredAuction auction, Optional<List<AuctionState>> states, Violation.Sink sink) {
        List<Call> own = calls.getOrDefault(auction.head().id(), List.of());
        Requests requests = Requests.match(own, auction, sink);
        Chronology chronology = new Chronology(auction.log(), requests);
        chronology.checkOrder(sink);
        if (states.isPresent()) {
            Decisions decisions = new Decisions(auction, states.get(), requests, sink);
            decisions.checkLog();
            own.forEach(call -> decisions.checkRefusal(call, chronology));
        }
    }

    private static void checkOutcomes(StoredAuction auction, Violation.Sink sink) {
        List<Integer> closed = auction.log().stream()
                .filter(entry -> entry.kind() == EntryKind.CLOSED)
                .map(LogEntry::round)
                .toList();
        int rounds = auction.head().round().number();
        if (!closed.equals(IntStream.rangeClosed(1, rounds).boxed().toList())) {
            sink.report(Violation.Kind.NOT_ONE_OUTCOME, "of " + rounds + " rounds, these closed: " + closed);
        }
        int sold = auction.unitsIn(EntryKind.SOLD) - auction.unitsIn(EntryKind.SALE_VOIDED);
        int supply = auction.head().terms().quantity();
        if (sold > supply) {
            sink.report(Violation.Kind.NOT_ONE_OUTCOME, sold + " of " + supply + " units are sold");
        }
    }

    private static void checkLinks(StoredAuction auction, Reader reader, Violation.Sink sink) {
        auction.head().placement().stream()
                .flatMap(place -> place.linked().stream())
                .filter(linked ->
                        !StoredAuction.read(reader, linked).timetable().equals(auction.timetable()))
                .forEach(linked -> sink.report(Violation.Kind.LINK_BROKEN, "it is out of step with " + linked));
    }

    private List<Violation> vanished(Set<AuctionId> stored) {
        List<Violation> violations = new ArrayList<>();
        calls.forEach((id, own) -> {
            if (!stored.contains(id) && own.stream().anyMatch(call -> call.answer() instanceof Answer.Accepted)) {
                violations.add(new Violation(Violation.Kind.LOST_BID, id, "the auction is not stored"));
            }
        });
        sightings.keySet().stream()
                .filter(id -> !stored.contains(id))
                .forEach(id ->
                        violations.add(new Violation(Violation.Kind.PHANTOM_EVENT, id, "the auction is not stored")));
        return violations;
    }

    private Map<String, Long> answers() {
        return calls.values().stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(call -> nameOf(call.answer()), Collectors.counting()));
    }

    private static String nameOf(Answer answer) {
        if (answer instanceof Answer.Accepted accepted) {
            return accepted.replayed() ? "replayed" : "accepted";
        }
        if (answer instanceof Answer.Refused refused) {
            return refused.reason().name();
        }
        return answer instanceof Answer.Failed ? "failed" : "unknown";
    }

    private static Set<AuctionId> auctionsIn(Catalogue catalogue) {
        Set<AuctionId> auctions = new LinkedHashSet<>();
        List<StoredHead> page = catalogue.all(Optional.empty(), PAGE);
        while (!page.isEmpty()) {
            page.forEach(head -> auctions.add(head.id()));
            page = catalogue.all(Optional.of(page.get(page.size() - 1).id()), PAGE);
        }
        return auctions;
    }
}
