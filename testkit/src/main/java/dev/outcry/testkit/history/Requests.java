package dev.outcry.testkit.history;

import static dev.outcry.testkit.history.Violation.Kind.DOUBLE_BID;
import static dev.outcry.testkit.history.Violation.Kind.LOST_BID;
import static dev.outcry.testkit.history.Violation.Kind.REFUSED_BID_STORED;

import dev.outcry.Bid;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Receipts;
import dev.outcry.rules.Standing;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Pairs one auction's stored bids with the calls that sent them. Either without the other is a violation. */
final class Requests {
    private final Map<Name, List<Call>> calls;
    private final Map<Name, LogEntry> entries = new HashMap<>();
    private final Map<Long, Origin> origins = new HashMap<>();
    private final Violation.Sink sink;

    private Requests(List<Call> calls, Violation.Sink sink) {
        this.calls = calls.stream().collect(Collectors.groupingBy(call -> Name.of(call.bid())));
        this.sink = sink;
    }

    static Requests match(List<Call> calls, StoredAuction auction, Violation.Sink sink) {
        Requests requests = new Requests(calls, sink);
        auction.log().stream().filter(entry -> entry.kind().isBid()).forEach(entry -> requests.trace(entry, auction));
        calls.forEach(call -> requests.checkReceipt(call, auction.head()));
        return requests;
    }

    /** Returns the entry that is stored under a bid's request id. */
    Optional<LogEntry> entryOf(Bid bid) {
        return Optional.ofNullable(entries.get(Name.of(bid)));
    }

    Optional<Origin> originOf(LogEntry entry) {
        return Optional.ofNullable(origins.get(entry.number()));
    }

    private void trace(LogEntry entry, StoredAuction auction) {
        Standing holder = auction.standings().get(entry.fact().paddle().orElseThrow());
        if (holder == null) {
            // The fold reports this.
            return;
        }
        Name name = new Name(holder.user(), entry.fact().request().orElseThrow());
        LogEntry earlier = entries.putIfAbsent(name, entry);
        if (earlier != null) {
            sink.report(DOUBLE_BID, name + " is stored as entries " + earlier.number() + " and " + entry.number());
            return;
        }
        List<Call> copies = calls.getOrDefault(name, List.of()).stream()
                .filter(call -> Receipts.isCopyOf(entry, call.bid(), auction.head()))
                .toList();
        if (copies.stream().filter(Call::isFirstAcceptance).count() > 1) {
            sink.report(DOUBLE_BID, name + " was accepted as new more than once: " + copies);
        }
        long storedBy = copies.stream()
                .filter(call -> call.answer() instanceof Answer.Accepted)
                .mapToLong(Call::heardAt)
                .min()
                .orElse(Long.MAX_VALUE);
        copies.stream()
                .filter(Call::mayHaveStored)
                .min(Comparator.comparingLong(Call::sentAt))
                .ifPresentOrElse(
                        first -> origins.put(entry.number(), new Origin(first.bid(), first.sentAt(), storedBy)),
                        () -> sink.report(
                                REFUSED_BID_STORED,
                                name + " is entry " + entry.number() + ", but its calls were " + copies));
    }

    private void checkReceipt(Call call, Head head) {
        if (call.answer() instanceof Answer.Accepted receipt
                && entryOf(call.bid())
                        .filter(entry -> entry.number() == receipt.entry()
                                && entry.at().equals(receipt.at())
                                && Receipts.isCopyOf(entry, call.bid(), head))
                        .isEmpty()) {
            sink.report(LOST_BID, Name.of(call.bid()) + " is not stored as its receipt says: " + receipt);
        }
    }

    /** A stored bid, and the moments between which it must have been committed. */
    record Origin(Bid bid, long notBefore, long notAfter) {}

    private record Name(UserId bidder, RequestId request) {
        static Name of(Bid bid) {
            return new Name(bid.bidder(), bid.request());
        }

        @Override
        public String toString() {
            return "request " + request.value();
        }
    }
}
