package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.user;
import static dev.outcry.rules.Move.cents;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Direction;
import dev.outcry.EntryKind;
import dev.outcry.Format;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.OwnRaise;
import dev.outcry.Percent;
import dev.outcry.Relist;
import dev.outcry.Terms;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

@PropertyDefaults(tries = 300)
class BiddingPropertiesTest {
    @Provide
    Arbitrary<Format> formats() {
        return Arbitraries.of(Format.STANDARD, Format.PROXY, Format.SEALED);
    }

    @Provide
    Arbitrary<Terms> any() {
        return RandomTerms.of(Format.PROXY, Format.PROXY, Format.STANDARD, Format.SEALED);
    }

    @Provide
    Arbitrary<Terms> open() {
        return RandomTerms.of(Format.PROXY, Format.STANDARD);
    }

    @Provide
    Arbitrary<Terms> sealedTerms() {
        return RandomTerms.of(Format.SEALED);
    }

    @Provide
    Arbitrary<List<Move>> moves() {
        return Move.sequences();
    }

    @Property(seed = "1", tries = 2_000)
    void everyAnswerAgreesWithAModelThatRecomputesFromTheWholeHistory(
            @ForAll("any") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = Lot.of(terms);
        NaiveAuction model = new NaiveAuction(terms);

        for (Move move : moves) {
            int accepted = (int) lot.head().board().acceptedBids();
            if (move.choice() % 25 == 1) {
                lot.answer(new Command.RemoveBidder(user(move.bidder())));
                model.remove(move.bidder());
            } else if (move.choice() % 10 == 2 && accepted > 0) {
                int index = move.choice() / 10 % accepted;
                lot.answer(new Command.VoidBid(lot.entryOfBid(index + 1)));
                model.voidBid(index);
            } else {
                long amount = move.amountIn(lot);
                assertThat(lot.bid(move.bidOf(amount))).isEqualTo(model.bid(move.bidder(), amount, move.exact()));
            }
            assertThat(lot.lead()).isEqualTo(model.lead());
        }

        assertThat(lot.closed().outcome()).isEqualTo(model.outcome());
    }

    @Property(seed = "2")
    void thePriceNeverGoesBackNorPassesTheLeadersMaximum(
            @ForAll("open") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = Lot.of(terms);
        Map<String, Long> bestBids = new HashMap<>();
        long sign = terms.direction() == Direction.ASCENDING ? 1 : -1;

        for (Move move : moves) {
            long before = lot.head().board().listedPrice();
            long amount = move.amountIn(lot);
            if (lot.bid(move.bidOf(amount)).equals("done")) {
                bestBids.merge(move.bidder(), sign * amount, Math::max);
                long maximum = bestBids.get(lot.detail().leader().orElseThrow().value());
                assertThat(sign * lot.head().board().listedPrice()).isBetween(sign * before, maximum);
            }
        }
    }

    @Property(seed = "3")
    void reverseMirrorsForwardOnFixedStepsAwayFromTheFloor(
            @ForAll("formats") Format format,
            @ForAll OwnRaise ownRaise,
            @ForAll @IntRange(min = 1, max = 40) int step,
            @ForAll @IntRange(max = 300) int reserveGap,
            @ForAll("moves") List<Move> moves) {
        long axis = 100_000;
        Terms.Builder terms = RandomTerms.builder(format, axis)
                .increments(Increments.fixed(cents(step)))
                .ownRaise(ownRaise);
        Lot forward = Lot.of(terms.reserve(cents(axis + reserveGap)));
        Lot reverse = Lot.of(terms.reverse().reserve(cents(axis - reserveGap)));

        for (Move move : moves) {
            assertThat(reverse.bid(move.bidIn(reverse)).equals("done"))
                    .isEqualTo(forward.bid(move.bidIn(forward)).equals("done"));
            assertThat(reverse.detail().leader()).isEqualTo(forward.detail().leader());
            assertThat(axis - reverse.head().board().listedPrice())
                    .isEqualTo(forward.head().board().listedPrice() - axis);
        }

        assertThat(reverse.closed().view().outcome())
                .isEqualTo(forward.closed().view().outcome());
        assertThat(axis - reverse.head().board().listedPrice())
                .isEqualTo(forward.head().board().listedPrice() - axis);
    }

    @Property(seed = "4")
    void aChallengerIsRefusedOneMinorUnitShortOfTheMinimumAndAcceptedAtIt(
            @ForAll("any") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = played(terms, moves);
        long least = lot.view().nextValidBid().map(Money::minorUnits).orElse(0L);
        boolean ascending = terms.direction() == Direction.ASCENDING;
        Assume.that(least > (ascending ? 1 : 0));

        assertThat(lot.bid("Z " + Lot.plain(cents(ascending ? least - 1 : least + 1))))
                .isEqualTo((ascending ? "TOO_LOW" : "TOO_HIGH") + ", next valid " + Lot.plain(cents(least)));
        assertThat(lot.bid("Z " + Lot.plain(cents(least)))).isEqualTo("done");
    }

    @Property(seed = "5")
    void aSealedViewIsTheSameWhateverTheOthersBid(
            @ForAll("sealedTerms") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot one = Lot.of(terms);
        Lot other = Lot.of(terms);

        for (Move move : moves) {
            String bid = move.bidIn(one);
            String answer = one.bid(bid);
            boolean rivalBid = !move.bidder().equals("A") && answer.equals("done");
            assertThat(other.bid(rivalBid ? move.bidOf(terms.startPrice().minorUnits()) : bid))
                    .isEqualTo(answer);
            assertThat(other.viewOf("A")).isEqualTo(one.viewOf("A"));
        }

        assertThat(other.history()).isEqualTo(one.history());
        assertThat(other.at(END).viewOf("A")).isEqualTo(one.at(END).viewOf("A"));
    }

    @Provide
    Arbitrary<Long> extremes() {
        long most = Money.MAX_MINOR_UNITS;
        return Arbitraries.of(1L, 2L, most / 2, most / 2 + 1, most - 1, most);
    }

    @Property(seed = "6")
    void nothingOverflowsAtTheLimits(
            @ForAll("formats") Format format,
            @ForAll Direction direction,
            @ForAll("extremes") long start,
            @ForAll("extremes") long step,
            @ForAll boolean percent,
            @ForAll @Size(max = 8) List<@From("extremes") Long> amounts) {
        Terms.Builder terms = RandomTerms.builder(format, start)
                .increments(percent ? Increments.percent(100) : Increments.fixed(cents(step)))
                .relist(Relist.upTo(1).cutting(Percent.of(100), Percent.of(100)));
        Lot lot = Lot.of(direction == Direction.REVERSE ? terms.reverse() : terms);
        Comparator<Money> worstFirst =
                direction == Direction.REVERSE ? Comparator.reverseOrder() : Comparator.naturalOrder();

        for (int i = 0; i < amounts.size(); i++) {
            lot.bid("bidder" + i + " " + Lot.plain(cents(amounts.get(i))));
            Stream<Money> ladder =
                    Stream.concat(lot.view().price().stream(), Views.quickBids(lot.head(), START, 60).stream());
            assertThat(ladder.toList()).isSortedAccordingTo(worstFirst).doesNotHaveDuplicates();
        }

        assertThat(lot.closed().view().listing().price().minorUnits()).isBetween(1L, Money.MAX_MINOR_UNITS);
    }

    @Property(seed = "7")
    void theOrderOfRemovalsDoesNotMatter(@ForAll("any") Terms terms, @ForAll("moves") List<Move> moves) {
        Command removeB = new Command.RemoveBidder(user("B"));
        Command removeC = new Command.RemoveBidder(user("C"));

        Lot one = played(terms, moves).then(removeB).then(removeC);
        Lot other = played(terms, moves).then(removeC).then(removeB);

        assertThat(other.head().board()).isEqualTo(one.head().board());
        assertThat(other.viewOf("A").ownBid()).isEqualTo(one.viewOf("A").ownBid());
        assertThat(other.closed().outcome()).isEqualTo(one.closed().outcome());
    }

    @Property(seed = "8")
    void removingSomeoneWhoNeverBidChangesNothingForTheOthers(
            @ForAll("any") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = played(terms, moves);
        Board before = lot.head().board();

        lot.then(new Command.RemoveBidder(user("Z")));

        assertThat(lot.head().board()).isEqualTo(before);
        assertThat(lot.entries(EntryKind.BID_RESTATED)).isEmpty();
    }

    private static Lot played(Terms terms, List<Move> moves) {
        Lot lot = Lot.of(terms);
        moves.forEach(move -> lot.bid(move.bidIn(lot)));
        return lot;
    }
}
