package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Terms;
import dev.outcry.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a lot's units by price, then time. An all-or-nothing bid that does not fit is skipped.
 *
 * <p>What a bid gets depends only on the bids ahead of it, and the units left never grow on the way down. So a better
 * price never wins fewer units, whatever the rivals ask for.
 */
final class Allocation {
    private final Terms terms;
    private final long demand;
    private final List<Change> changes = new ArrayList<>(2);
    private int left;
    private long worstWinningBid;

    private Allocation(Terms terms, long demand) {
        this.demand = demand;
        this.terms = terms;
        this.left = terms.quantity();
    }

    /** Finds who should hold other units than they do. The work grows with those, and not with the winners. */
    static Allocation of(Ranking ranking, Ladder ladder) {
        Ranking.Node bids = ranking.root();
        Allocation allocation = new Allocation(ladder.terms(), bids == null ? 0 : bids.asked());
        allocation.serve(bids);
        return allocation;
    }

    /** Sells the units afresh, to the bids that reach the reserve. */
    static Hammer atTheClose(Draft draft) {
        Ladder ladder = draft.ladder();
        List<Standing> bids = draft.bestFirst();
        Ranking eligible = Ranking.empty(ladder.terms().direction());
        for (Standing standing : bids) {
            Standing.Stake stake = standing.stake().orElseThrow();
            if (ladder.meetsReserve(stake.amount())) {
                eligible = eligible.with(Contender.of(standing.paddle(), stake.holding(0)));
            }
        }
        Allocation allocation = of(eligible, ladder);
        Board board = draft.board().takenUp(allocation.uptake(ladder.leastSalePrice()));
        List<Hammer.Win> wins = allocation.changes.stream()
                .map(won -> new Hammer.Win(
                        won.bid().paddle(),
                        new Portion(
                                won.held(),
                                ladder.terms().uniformPrice()
                                        ? board.listedPrice()
                                        : won.bid().amount())))
                .toList();
        return Hammer.of(board, !bids.isEmpty(), wins);
    }

    /** Returns the bids whose holdings change, best first. */
    List<Change> changes() {
        return changes;
    }

    List<Change> changesBut(int paddle) {
        List<Change> others = new ArrayList<>(changes);
        others.removeIf(change -> change.bid().paddle() == paddle);
        return others;
    }

    /** Returns what a bid that held nothing now holds. */
    int unitsGainedBy(int paddle) {
        for (Change change : changes) {
            if (change.bid().paddle() == paddle) {
                return change.held();
            }
        }
        return 0;
    }

    /**
     * Returns what the public sees.
     *
     * @param uncontested the uniform price until demand, that of skipped bids too, reaches supply
     */
    Optional<Uptake> uptake(long uncontested) {
        long price = terms.uniformPrice() && demand < terms.quantity() ? uncontested : worstWinningBid;
        return left == terms.quantity() ? Optional.empty() : Optional.of(new Uptake(terms.quantity() - left, price));
    }

    /** Passes over any run of bids that all have nothing and still do not fit, or all have everything and still do. */
    private void serve(Ranking.@Nullable Node bids) {
        if (bids == null || (bids.held() == 0 && bids.least() > left)) {
            return;
        }
        if (bids.held() == bids.asked() && bids.asked() <= left) {
            left -= (int) bids.asked();
            worstWinningBid = bids.worst().amount();
            return;
        }
        serve(bids.ahead());
        serve(bids.bid());
        serve(bids.behind());
    }

    private void serve(Contender bid) {
        int share = bid.units().shareOf(left);
        if (share > 0) {
            left -= share;
            worstWinningBid = bid.amount();
        }
        if (share != bid.units().held()) {
            changes.add(new Change(bid, share));
        }
    }

    /** A bid, and how many units it is to hold instead. */
    record Change(Contender bid, int held) {
        Fact fact() {
            Units before = bid.units();
            return Fact.of(held < before.held() ? EntryKind.UNITS_LOST : EntryKind.UNITS_REGAINED)
                    .by(bid.paddle())
                    .counting(Optional.of(new Units(before.asked(), before.allOrNothing(), held)));
        }
    }
}
