package dev.outcry.rules;

import dev.outcry.Direction;
import dev.outcry.Format;
import dev.outcry.Money;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * One random step in an auction. Its amount is set against the bidding so far, because amounts drawn blindly would
 * nearly all be refused, and would hardly ever tie.
 *
 * @param margin how far the amount improves on the least valid bid, or on the leader's maximum
 * @param choice picks among the actions that a property mixes in
 */
record Move(String bidder, int margin, boolean againstMaximum, boolean exact, int choice) {
    static final List<String> BIDDERS = List.of("A", "B", "C", "D");

    static Arbitrary<List<Move>> sequences() {
        Arbitrary<Integer> margins = Arbitraries.oneOf(evenly(-2, 2), evenly(-20, 60));
        Arbitrary<Boolean> sometimes = Arbitraries.of(false, false, true);
        return Combinators.combine(Arbitraries.of(BIDDERS), margins, sometimes, sometimes, evenly(0, 9_999))
                .as(Move::new)
                .list()
                .ofMaxSize(40)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    static Arbitrary<Integer> evenly(int from, int to) {
        return Arbitraries.integers().between(from, to).withDistribution(RandomDistribution.uniform());
    }

    long amountIn(Lot lot) {
        Board board = lot.head().board();
        long base = board.lead()
                .filter(lead -> againstMaximum)
                .map(Lead::maximum)
                .or(() -> lot.viewOf(bidder)
                        .ownBid()
                        .filter(own -> lot.view().format() == Format.RANK_ONLY)
                        .map(Money::minorUnits))
                .or(() -> lot.view().nextValidBid().map(Money::minorUnits))
                .orElse(board.listedPrice());
        long amount = lot.head().terms().direction() == Direction.ASCENDING ? base + margin : base - margin;
        return Math.max(1, Math.min(amount, Money.MAX_MINOR_UNITS));
    }

    String bidIn(Lot lot) {
        int quantity = lot.head().terms().quantity();
        if (quantity == 1) {
            return bidOf(amountIn(lot));
        }
        return bidder + (exact ? " all " : " ") + (1 + choice / 7 % quantity) + " at "
                + Lot.plain(cents(amountIn(lot)));
    }

    String bidOf(long minorUnits) {
        return bidder + (exact ? " =" : " ") + Lot.plain(cents(minorUnits));
    }

    static Money cents(long minorUnits) {
        return Money.ofMinor(minorUnits, "USD");
    }
}
