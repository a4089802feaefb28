package dev.outcry.rules;

import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.user;
import static dev.outcry.rules.Move.cents;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Award;
import dev.outcry.BidderView;
import dev.outcry.ClockStep;
import dev.outcry.Direction;
import dev.outcry.Format;
import dev.outcry.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What must hold of lots of several units, clocks and rank-only auctions, whatever is bid. */
@PropertyDefaults(tries = 500)
class FormatPropertiesTest {
    @Provide
    Arbitrary<Terms> open() {
        return RandomTerms.ofSeveralUnits(Format.STANDARD);
    }

    @Provide
    Arbitrary<Terms> severalUnits() {
        return RandomTerms.ofSeveralUnits(Format.STANDARD, Format.SEALED);
    }

    @Provide
    Arbitrary<Terms> clocks() {
        return RandomTerms.clocks();
    }

    @Provide
    Arbitrary<Terms> any() {
        return RandomTerms.leaderless();
    }

    @Provide
    Arbitrary<List<Move>> moves() {
        return Move.sequences();
    }

    @Property(seed = "21")
    void noMoreUnitsAreHeldOrAwardedThanThereAre(@ForAll("any") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = Lot.of(terms);
        for (Move move : moves) {
            lot.bid(move.bidIn(lot));
            assertThat(Move.BIDDERS.stream()
                            .map(lot::viewOf)
                            .mapToInt(BidderView::unitsHeld)
                            .sum())
                    .isEqualTo(lot.view().unitsTaken())
                    .isLessThanOrEqualTo(terms.quantity());
        }

        assertThat(lot.closed().detail().awards().stream()
                        .mapToInt(Award::units)
                        .sum())
                .isLessThanOrEqualTo(terms.quantity());
    }

    @Property(seed = "22")
    void raisingOnesOwnPriceNeverWinsFewerUnits(
            @ForAll("severalUnits") Terms terms,
            @ForAll("moves") List<Move> moves,
            @ForAll @IntRange(min = 1, max = 80) int raise) {
        Lot raised = played(terms, moves);
        BidderView before = raised.viewOf("A");
        before.units().ifPresent(units -> {
            long amount =
                    new Ladder(terms).improve(before.ownBid().orElseThrow().minorUnits(), raise);
            String bid = (units.allOrNothing() ? "A all " : "A ") + units.asked() + " at "
                    + Lot.plain(cents(Math.max(1, amount)));
            // The rules refuse a bid that would lose units, and that must never be what keeps this property.
            assertThat(amount < 1 ? "" : raised.bid(bid)).isNotEqualTo("FEWER_UNITS");
        });

        assertThat(raised.closed().viewOf("A").unitsHeld())
                .isGreaterThanOrEqualTo(
                        played(terms, moves).closed().viewOf("A").unitsHeld());
    }

    @Property(seed = "23")
    void thePriceThatWouldGetInDoesAndNoWorseOneIsAccepted(
            @ForAll("open") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = played(terms, moves);

        lot.view().nextValidBid().ifPresent(least -> {
            long worse = new Ladder(terms).improve(least.minorUnits(), -1);
            assertThat(worse < 1 ? "TOO_LOW" : lot.bid("Z " + Lot.plain(cents(worse))))
                    .startsWith("TOO_");
            assertThat(lot.bids("Z " + Lot.plain(least)).viewOf("Z").unitsHeld())
                    .isOne();
        });
    }

    @Property(seed = "26")
    void aSkippedBidGetsAllItsUnitsAtItsPriceToFit(@ForAll("open") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = played(terms, moves);

        for (String bidder : Move.BIDDERS) {
            BidderView view = lot.viewOf(bidder);
            view.priceToFit().ifPresent(price -> {
                int asked = view.units().orElseThrow().asked();
                lot.bids(bidder + " all " + asked + " at " + Lot.plain(price));
                assertThat(lot.viewOf(bidder).unitsHeld()).isEqualTo(asked);
            });
        }
    }

    @Property(seed = "24")
    void aClockShowsWhatCountingItsRunningSecondsGives(
            @ForAll("clocks") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = Lot.of(terms);
        ClockStep step = terms.clockStep().orElseThrow();
        long price = terms.startPrice().minorUnits();
        long running = 0;
        boolean paused = false;
        for (Move move : moves) {
            int seconds = move.choice() % 80;
            for (int second = 0; second < seconds && !paused; second++) {
                if (++running % step.interval().toSeconds() == 0) {
                    price = terms.direction() == Direction.REVERSE
                            ? Math.min(
                                    price + step.amount().minorUnits(),
                                    terms.ceiling().orElseThrow().minorUnits())
                            : Math.max(
                                    price - step.amount().minorUnits(),
                                    terms.floor().orElseThrow().minorUnits());
                }
            }
            lot.afterSeconds(seconds);
            if (move.exact()) {
                lot.then(paused ? new Command.Resume() : new Command.Pause());
                paused = !paused;
            } else if (move.againstMaximum()) {
                lot.answer(new Command.MoveEnd(lot.now().plus(LENGTH)));
            }

            assertThat(lot.view().price()).contains(cents(price));
        }
    }

    @Property(seed = "25")
    void theOrderOfCorrectionsDoesNotMatter(@ForAll("any") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot one = played(terms, moves);
        Lot other = played(terms, moves);
        List<Command> corrections = new ArrayList<>(List.of(new Command.RemoveBidder(user("B"))));
        one.log().stream()
                .filter(entry -> entry.kind().isBid() && entry.number() % 2 == 0)
                .forEach(bid -> corrections.add(new Command.VoidBid(bid.number())));

        corrections.forEach(one::answer);
        Collections.reverse(corrections);
        corrections.forEach(other::answer);

        assertThat(other.head().board()).isEqualTo(one.head().board());
        assertThat(other.detail().bidders()).isEqualTo(one.detail().bidders());
        assertThat(other.ranks()).isEqualTo(one.ranks());
        assertThat(other.closed().outcome()).isEqualTo(one.closed().outcome());
    }

    private static Lot played(Terms terms, List<Move> moves) {
        Lot lot = Lot.of(terms);
        moves.forEach(move -> lot.afterSeconds(30).bid(move.bidIn(lot)));
        return lot;
    }
}
