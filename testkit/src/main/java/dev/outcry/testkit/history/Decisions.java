package dev.outcry.testkit.history;

import dev.outcry.Reason;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Command;
import dev.outcry.rules.Decision;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Receipts;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Has the pure rules decide again, one at a time, what the houses decided in batches and side by side.
 *
 * @param states the state after each entry of the log
 */
record Decisions(StoredAuction auction, List<AuctionState> states, Requests requests, Violation.Sink sink) {
    /** The other reasons depend on more than the auction. */
    private static final Set<Reason> BY_THE_RULES = EnumSet.of(
            Reason.NOT_STARTED,
            Reason.PAUSED,
            Reason.ENDED,
            Reason.TOO_LOW,
            Reason.TOO_HIGH,
            Reason.BELOW_FLOOR,
            Reason.ALREADY_LEADING,
            Reason.TOO_MANY_UNITS,
            Reason.FEWER_UNITS,
            Reason.BUY_NOW_UNAVAILABLE,
            Reason.BUY_NOW_PRICE_DIFFERS);

    /** Checks the entries that bids and the clock made. Operators' commands are taken as stored. */
    void checkLog() {
        List<LogEntry> log = auction.log();
        int next = 1;
        while (next < log.size()) {
            Optional<Decision> again = decideAgain(states.get(next - 1), log.get(next));
            if (again.isEmpty()) {
                next++;
            } else if (again.get() instanceof Decision.Applied applied && standAt(next, applied.entries())) {
                next += applied.entries().size();
            } else {
                sink.report(
                        Violation.Kind.WRONG_DECISION,
                        "the rules do not give entry " + log.get(next).number());
                return;
            }
        }
    }

    void checkRefusal(Call call, Chronology chronology) {
        if (call.answer() instanceof Answer.Refused refusal && !hasGround(call, refusal, chronology)) {
            sink.report(
                    Violation.Kind.GROUNDLESS_REFUSAL,
                    "request " + call.bid().request().value() + " got " + refusal);
        }
    }

    private Optional<Decision> decideAgain(AuctionState before, LogEntry entry) {
        if (entry.kind().isBid()) {
            return requests.originOf(entry).map(origin -> BidEngine.compute(before, origin.bid(), entry.at()));
        }
        return entry.audit().isEmpty() && before.head().isDue(entry.at())
                ? Optional.of(BidEngine.compute(before, new Command.Advance(), entry.at()))
                : Optional.empty();
    }

    private boolean standAt(int index, List<LogEntry> entries) {
        List<LogEntry> log = auction.log();
        return !entries.isEmpty()
                && log.subList(index, Math.min(log.size(), index + entries.size()))
                        .equals(entries);
    }

    private boolean hasGround(Call call, Answer.Refused refusal, Chronology chronology) {
        Optional<LogEntry> stored = requests.entryOf(call.bid());
        int earliest = chronology.entriesBefore(call);
        if (refusal.reason() == Reason.UNKNOWN_AUCTION) {
            return earliest == 0;
        }
        if (refusal.reason() == Reason.REQUEST_CONFLICT) {
            return stored.filter(entry -> !Receipts.isCopyOf(entry, call.bid(), auction.head()))
                    .isPresent();
        }
        if (!BY_THE_RULES.contains(refusal.reason())) {
            return true;
        }
        // Once its request id is stored, a bid is a replay or a conflict, and the rules have no say.
        long latest = Math.min(
                chronology.entriesUpTo(refusal.at()),
                stored.map(entry -> entry.number() - 1).orElse(Long.MAX_VALUE));
        for (int entries = (int) latest; entries >= Math.max(1, earliest); entries--) {
            if (BidEngine.compute(states.get(entries - 1), call.bid(), refusal.at()) instanceof Decision.Refused again
                    && again.reason() == refusal.reason()) {
                return true;
            }
        }
        return false;
    }
}
