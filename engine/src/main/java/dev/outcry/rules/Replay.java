package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Money;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Open bidding for a single unit as it would have gone without its voided bids, in time linear in the round's log. The
 * bids that are left were valid when they came, so increments, time, eligibility and limits are not checked again.
 */
final class Replay {
    private final Map<Integer, Standing.Stake> stakes = new HashMap<>();
    private Ladder ladder;
    private Optional<Lead> lead = Optional.empty();
    private long shownBids;

    Replay(AuctionState state, List<LogEntry> roundLog) {
        ladder = new Ladder(roundLog.get(0).fact().terms().orElseThrow());
        Predicate<LogEntry> stands = Stakes.standingBids(state);
        Map<Integer, NavigableMap<Long, Long>> lowerings = lowerings(roundLog);
        for (LogEntry entry : roundLog) {
            Fact fact = entry.fact();
            if (stands.test(entry)) {
                int paddle = fact.paddle().orElseThrow();
                bid(entry, paddle, amountOf(entry, lowerings.getOrDefault(paddle, Collections.emptyNavigableMap())));
            } else if (entry.kind() == EntryKind.RESERVE_LOWERED) {
                Money reserve = state.head().money(fact.amount().orElseThrow());
                ladder = new Ladder(ladder.terms().toBuilder().reserve(reserve).build());
                lead = lead.map(new Contest(ladder)::jumpToReserve);
            } else if (entry.kind() == EntryKind.TERMS_REVISED) {
                ladder = new Ladder(fact.terms().orElseThrow());
            }
        }
    }

    Optional<Lead> lead() {
        return lead;
    }

    long shownBids() {
        return shownBids;
    }

    Map<Integer, Standing.Stake> stakes() {
        return stakes;
    }

    private void bid(LogEntry entry, int paddle, long amount) {
        Standing.Stake stake = Standing.Stake.bid(entry.round(), amount, entry.number(), Optional.empty());
        Optional<Lead> after = new Contest(ladder).after(lead, paddle, amount, entry.kind() == EntryKind.EXACT_BID);
        if (after.isPresent()) {
            long price = after.get().price();
            boolean hiddenRaise = lead.filter(old -> old.paddle() == paddle && old.price() == price)
                    .isPresent();
            shownBids += hiddenRaise ? 0 : 1;
            stakes.merge(paddle, stake, (old, next) -> ladder.beats(next.amount(), old.amount()) ? next : old);
            lead = after;
        }
    }

    /** A bid counts only as far as its owner has since lowered it, so that no replay asks more of them than that. */
    private long amountOf(LogEntry bid, NavigableMap<Long, Long> lowerings) {
        long amount = bid.fact().amount().orElseThrow();
        Map.Entry<Long, Long> later = lowerings.higherEntry(bid.number());
        return later == null ? amount : ladder.worse(amount, later.getValue());
    }

    /** Returns, for each paddle and each entry that lowered its maximum, the furthest it was lowered from then on. */
    private Map<Integer, NavigableMap<Long, Long>> lowerings(List<LogEntry> roundLog) {
        Map<Integer, NavigableMap<Long, Long>> lowerings = new HashMap<>();
        for (int i = roundLog.size() - 1; i >= 0; i--) {
            LogEntry entry = roundLog.get(i);
            if (entry.kind() == EntryKind.MAXIMUM_LOWERED) {
                NavigableMap<Long, Long> own =
                        lowerings.computeIfAbsent(entry.fact().paddle().orElseThrow(), paddle -> new TreeMap<>());
                own.put(entry.number(), amountOf(entry, own));
            }
        }
        return lowerings;
    }
}
