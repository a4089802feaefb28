package dev.outcry.rules;

import dev.outcry.Direction;
import dev.outcry.EntryKind;
import dev.outcry.Units;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** How bids add up to a bidder's stake, as they come and again after a correction. */
final class Stakes {
    private Stakes() {}

    /** Returns a bidder's stake after one more bid of theirs. */
    static Standing.Stake after(Optional<Standing.Stake> before, LogEntry bid, Direction direction) {
        Fact fact = bid.fact();
        if (bid.kind() == EntryKind.TAKE) {
            return taking(before, bid.round(), bid.number(), bid.bid());
        }
        long amount = fact.amount().orElseThrow();
        // A leader's exact bid toward the reserve can lie under their own maximum, which stays.
        boolean betterStays = bid.kind() == EntryKind.MAXIMUM_BID
                || (bid.kind() == EntryKind.EXACT_BID && fact.units().isEmpty());
        return betterStays
                        && before.isPresent()
                        && !direction.beats(amount, before.get().amount())
                ? before.get()
                : Standing.Stake.bid(bid.round(), amount, bid.number(), fact.units());
    }

    /** Returns a bidder's stake with more units from a clock. */
    static Standing.Stake taking(Optional<Standing.Stake> before, int round, long entry, Portion taken) {
        List<Portion> portions =
                taken.addedTo(before.map(Standing.Stake::portions).orElse(List.of()));
        Units units = Units.holding(before.map(Standing.Stake::unitsHeld).orElse(0) + taken.units());
        return new Standing.Stake(round, taken.price(), entry, Standing.Stage.BID, Optional.of(units), portions);
    }

    /** Returns the test of whether an entry of the current round is a bid that no correction has taken out. */
    static Predicate<LogEntry> standingBids(AuctionState state) {
        List<Standing> standings = state.standings();
        Set<Long> voided = standings.stream()
                .flatMap(standing -> standing.voidedBids().stream())
                .collect(Collectors.toSet());
        return entry -> entry.kind().isBid()
                && !standings.get(entry.fact().paddle().orElseThrow() - 1).isRemoved()
                && !voided.contains(entry.number());
    }

    /** Restates every stake from its own bidder's remaining bids, and returns all of those in order. */
    static List<LogEntry> replay(Draft draft) {
        List<LogEntry> bids =
                draft.roundLog().stream().filter(standingBids(draft.state())).toList();
        Map<Integer, Standing.Stake> stakes = new HashMap<>();
        for (LogEntry bid : bids) {
            stakes.compute(
                    bid.fact().paddle().orElseThrow(),
                    (paddle, before) -> after(
                            Optional.ofNullable(before), bid, draft.terms().direction()));
        }
        restate(draft, stakes);
        return bids;
    }

    /** Records each stake that a replay found to differ. A bidder keeps their units until they are handed out again. */
    static void restate(Draft draft, Map<Integer, Standing.Stake> replayed) {
        for (Standing standing : draft.state().standings()) {
            Optional<Standing.Stake> stored = standing.stakeIn(draft.round());
            int held = stored.map(Standing.Stake::unitsHeld).orElse(0);
            Optional<Standing.Stake> stake =
                    Optional.ofNullable(replayed.get(standing.paddle())).map(own -> own.holding(held));
            if (!stake.equals(stored)) {
                restate(draft, standing.paddle(), stake);
            }
        }
    }

    private static void restate(Draft draft, int paddle, Optional<Standing.Stake> stake) {
        Fact restated = Fact.of(EntryKind.BID_RESTATED).by(paddle);
        // Takes add up, so a clock's stake is cleared and then built again.
        draft.record(stake.filter(own -> own.portions().isEmpty())
                .map(own -> restated.at(own.amount()).counting(own.units()).about(own.entry()))
                .orElse(restated));
        stake.ifPresent(own -> own.portions()
                .forEach(taken -> draft.record(Fact.of(EntryKind.TAKE_RESTATED)
                        .by(paddle)
                        .covering(taken)
                        .about(own.entry()))));
    }
}
