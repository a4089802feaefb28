package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.clock;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.user;
import static dev.outcry.rules.Move.cents;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionView;
import dev.outcry.Money;
import dev.outcry.Percent;
import dev.outcry.PriceMove;
import dev.outcry.Relist;
import dev.outcry.Terms;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTest {
    private static Terms.Builder falling() {
        return clock("100", "7").floor(money("80"));
    }

    @ParameterizedTest(name = "after {0} s: {1}, or {2} in reverse")
    @CsvSource({"0, 100, 100", "59, 100, 100", "60, 93, 107", "179, 86, 114", "180, 80, 120", "3599, 80, 120"})
    void thePriceMovesAfterEachWholeIntervalAsFarAsItsLimit(long seconds, String falling, String rising) {
        Lot reverse = Lot.of(clock("100", "7").reverse().ceiling(money("120")));

        assertThat(Lot.of(falling()).afterSeconds(seconds).view().price()).contains(money(falling));
        assertThat(reverse.afterSeconds(seconds).view().price()).contains(money(rising));
    }

    @Test
    void aViewSaysWhenAndWhereThePriceMovesNextIfItWill() {
        Lot lot = Lot.of(falling());

        assertThat(lot.afterSeconds(130).view().nextMove())
                .contains(new PriceMove(START.plusSeconds(180), money("80")));
        assertThat(Views.quickBids(lot.head(), lot.now(), 3)).containsExactly(money("86"));
        assertThat(lot.afterSeconds(50).view().nextMove()).isEmpty();
        assertThat(Lot.of(falling().runsFor(ofSeconds(60))).view().nextMove()).isEmpty();
    }

    @Test
    void aScheduledClockWaitsAtItsStartPrice() {
        AuctionView view = Lot.of(falling().startsAt(START.plusSeconds(600))).view();

        assertThat(view.price()).contains(money("100"));
        assertThat(view.nextMove()).contains(new PriceMove(START.plusSeconds(660), money("93")));
    }

    @Test
    void aPauseStopsTheClockAndMovingTheEndDoesNot() {
        Lot lot = Lot.of(falling()).afterSeconds(70).then(new Command.Pause()).afterSeconds(500);

        assertThat(lot.view().nextMove()).isEmpty();
        lot.then(new Command.MoveEnd(END.plusSeconds(900))).afterSeconds(500).then(new Command.Resume());
        assertThat(lot.view().price()).contains(money("93"));
        lot.then(new Command.MoveEnd(END));
        assertThat(lot.view().nextMove()).contains(new PriceMove(lot.now().plusSeconds(50), money("86")));
    }

    @Test
    void theFirstTakerWinsAtThePresentPriceAndNeverAWorseOneThanTheySaw() {
        Lot lot = Lot.of(falling()).afterSeconds(60);

        assertThat(lot.bid("A 86")).isEqualTo("TOO_LOW, next valid 93");
        assertThat(lot.bids("B 100").outcome()).isEqualTo("sold to B at 93");
        assertThat(lot.bid("C 100")).isEqualTo("ENDED");
        assertThat(lot.afterSeconds(600).view().price()).contains(money("93"));
    }

    @Test
    void inReverseASupplierIsNeverPaidLessThanTheySaw() {
        Lot lot = Lot.of(clock("100", "7").reverse().ceiling(money("120"))).afterSeconds(60);

        assertThat(lot.bid("A 114")).isEqualTo("TOO_HIGH, next valid 107");
        assertThat(lot.bids("B 100").outcome()).isEqualTo("sold to B at 107");
    }

    @Test
    void oneBidderTakesAtAThousandPricesAndNoMore() {
        Lot lot = Lot.of(clock("2000", "1").quantity(5_000).runsFor(ofDays(1)));
        for (int tick = 0; tick < 1_000; tick++) {
            lot.afterSeconds(60).bids("A 1 at 2000");
        }

        assertThat(lot.bids("A 1 at 2000").holdings()).isEqualTo("A 1001");
        assertThat(lot.afterSeconds(60).bid("A 1 at 2000")).isEqualTo("TOO_MANY_TAKES");
        assertThat(lot.bids("B 1 at 2000").holdings()).isEqualTo("A 1001, B 1");
    }

    @Test
    void severalUnitsRunOnUntilTheyAreGone() {
        Lot lot = Lot.of(falling().quantity(10))
                .bids("A 2 at 100, A 1 at 100")
                .afterSeconds(60)
                .bids("B 2 at 93, A 2 at 93");

        assertThat(lot.bid("C all 4 at 93")).isEqualTo("TOO_MANY_UNITS");
        assertThat(lot.holdings()).isEqualTo("A 5, B 2");
        assertThat(lot.exposureOf("A")).isEqualTo(486_00);
        assertThat(lot.bids("C 4 at 93").outcome())
                .isEqualTo("sold to A 3 at 100 and sold to A 2 at 93 and sold to B 2 at 93 and sold to C 3 at 93");
        assertThat(lot.history()).endsWith("C 3 at 93");
    }

    @Test
    void whatIsTakenWhenTimeEndsIsSold() {
        assertThat(Lot.of(falling().quantity(10)).bids("A 2 at 100").closed().outcome())
                .isEqualTo("sold to A 2 at 100");
        assertThat(Lot.of(falling()).closed().outcome()).isEqualTo("NO_BIDS");
    }

    @Test
    void aLimitCoversEarlierTakesAndThisOneAtThePriceThatItGets() {
        Lot lot = Lot.of(falling().quantity(10)).bids("A 1 at 100").afterSeconds(60);

        assertThat(lot.bid("A 2 at 100", new Clearance(Optional.empty(), OptionalLong.of(285_99))))
                .isEqualTo("OVER_LIMIT");
        assertThat(lot.bid("A 2 at 100", new Clearance(Optional.empty(), OptionalLong.of(286_00))))
                .isEqualTo("done");
    }

    @Test
    void aVoidedTakeGoesBackOnTheClockAndLeavesTheOthers() {
        Lot lot = Lot.of(falling().quantity(10))
                .bids("A 2 at 100")
                .afterSeconds(60)
                .bids("A 3 at 93, S 1 at 93")
                .afterSeconds(60)
                .bids("A 1 at 86");

        lot.then(new Command.VoidBid(lot.entryOfBid(2))).then(new Command.RemoveBidder(user("S")));

        assertThat(lot.view().unitsTaken()).isEqualTo(3);
        assertThat(lot.closed().outcome()).isEqualTo("sold to A 2 at 100 and sold to A at 86");
        assertThat(lot.then(new Command.Settle(user("A"))).head().isFinished()).isTrue();
    }

    @Test
    void aRelistRestartsTheClockNoLowerThanItsFloor() {
        Lot lot = Lot.of(falling().relist(Relist.upTo(2).cutting(Percent.of(15), Percent.of(0))));

        assertThat(lot.closed().view().price()).contains(money("85"));
        assertThat(lot.closed().view().price()).contains(money("80"));
    }

    @Test
    void theLargestStepAtTheShortestIntervalDoesNotOverflow() {
        Money most = cents(Money.MAX_MINOR_UNITS);
        Lot lot = Lot.of(Terms.clock(most, most, ofNanos(1_000)).runsFor(ofDays(3_000)));

        assertThat(lot.at(START.plus(ofDays(2_999))).view().price()).contains(cents(1));
    }
}
