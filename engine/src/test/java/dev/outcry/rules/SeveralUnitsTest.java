package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.ID;
import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.sealed;
import static dev.outcry.rules.Lot.standard;
import static dev.outcry.rules.Lot.user;
import static dev.outcry.rules.Move.cents;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.outcry.Award;
import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.Relist;
import dev.outcry.RequestId;
import dev.outcry.ReserveState;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeveralUnitsTest {
    private static Terms.Builder tenUnits() {
        return standard("10", "1").quantity(10);
    }

    @ParameterizedTest(name = "{0}: {1}, {2} gets in, {3} for all")
    @CsvSource(delimiter = '|', textBlock = """
            A 4 at 20                                  | A 4           | 10 | 10
            A 4 at 20, B 5 at 15                       | A 4, B 5      | 10 | 10
            A 4 at 20, B 6 at 15                       | A 4, B 6      | 16 | 15
            A 6 at 20, B 6 at 15                       | A 6, B 4      | 16 | 15
            A 6 at 15, B 6 at 15                       | A 6, B 4      | 16 | 15
            A 6 at 15, B 6 at 20                       | A 4, B 6      | 16 | 15
            A 5 at 15, B 5 at 15, C 6 at 16            | A 4, C 6      | 16 | 15
            A 6 at 20, B all 6 at 15                   | A 6           | 10 | 20
            A 6 at 20, B all 6 at 15, C 9 at 10        | A 6, C 4      | 11 | 10
            A all 4 at 10, B all 7 at 11               | B 7           | 10 | 11
            A all 4 at 10, B all 7 at 11, C 5 at 12    | A 4, C 5      | 10 | 10
            A 6 at 20, B all 6 at 15, B 6 at 15        | A 6, B 4      | 16 | 15
            A 6 at 20, B 6 at 15, B 6 at 21            | A 4, B 6      | 21 | 20
            """)
    void unitsGoByPriceThenTime(String bids, String holdings, String getsIn, String uniformPrice) {
        Lot lot = Lot.of(tenUnits().uniformPrice()).bids(bids);

        assertThat(lot.holdings()).isEqualTo(holdings);
        assertThat(lot.view().nextValidBid()).contains(money(getsIn));
        assertThat(lot.view().price()).contains(money(uniformPrice));
        assertThat(lot.closed().holdings()).isEqualTo(holdings);
        assertThat(lot.detail().awards()).extracting(Award::price).containsOnly(money(uniformPrice));
    }

    @ParameterizedTest(name = "after {0}, {1} is {2}")
    @CsvSource(delimiter = '|', textBlock = """
            A 4 at 20                       | B 11 at 20     | TOO_MANY_UNITS
            A 4 at 20                       | B 1 at 9.99    | TOO_LOW, next valid 10
            A 10 at 20                      | B 1 at 20.99   | TOO_LOW, next valid 21
            A 4 at 20                       | A 5 at 19      | TOO_LOW, next valid 20
            A 4 at 20                       | A 3 at 30      | FEWER_UNITS
            A 4 at 20                       | A 4 at 20      | ALREADY_LEADING
            A 6 at 20, B all 6 at 15        | B all 6 at 15  | TOO_LOW, next valid 16
            A 6 at 30, B 3 at 20            | B all 5 at 21  | FEWER_UNITS
            A 4 at 20, B 8 at 20            | A 5 at 20      | TOO_LOW, next valid 21
            A 4 at 20                       | B buys 50      | BUY_NOW_UNAVAILABLE
            """)
    void anOpenBidMustGetInAndMayNotTakeAnEarlierOneBack(String bids, String bid, String refusal) {
        assertThat(Lot.of(tenUnits()).bids(bids).bid(bid)).isEqualTo(refusal);
    }

    @ParameterizedTest(name = "after {0}, B may bid {1} and fits at {2}")
    @CsvSource(delimiter = '|', textBlock = """
            A 6 at 20, B all 6 at 15                       | 16 | 21
            A 4 at 30, C 2 at 20, D 1 at 18, B all 6 at 15 | 16 | 21
            A 5 at 30, C 2 at 20, B all 6 at 15            | 16 | 31
            B all 6 at 15, A 4 at 30, C 6 at 20            | 21 | 21
            """)
    void aSkippedBidderIsToldWhatTheyMayBidAndThePriceThatGetsThemIn(String bids, String nextValid, String toFit) {
        Lot lot = Lot.of(tenUnits()).bids(bids);

        assertThat(lot.viewOf("B").nextValidBid()).contains(money(nextValid));
        assertThat(lot.viewOf("B").priceToFit()).contains(money(toFit));
        assertThat(lot.bids("B all 6 at " + toFit).viewOf("B").unitsHeld()).isEqualTo(6);
        assertThat(lot.viewOf("B").priceToFit()).isEmpty();
    }

    @Test
    void noPriceToFitIsToldWhileSealedOrOnceBiddingIsOverOrWhereNoneWouldDo() {
        String bids = "A 6 at 20, B all 6 at 20";
        Lot atTheFloor = Lot.of(standard("30", "1").quantity(10).reverse().floor(money("20")));

        assertThat(List.of(
                        Lot.of(sealed("10").quantity(10)).bids(bids),
                        Lot.of(tenUnits()).bids(bids).closed(),
                        atTheFloor.bids(bids)))
                .allSatisfy(lot -> assertThat(lot.viewOf("B").priceToFit()).isEmpty());
    }

    @Test
    void aSingleUnitTakesNoBidForTwo() {
        assertThat(Lot.of(standard("10", "1")).bid("A 2 at 10")).isEqualTo("TOO_MANY_UNITS");
    }

    @Test
    void aBidWhoseTotalPassesTheLargestAmountCannotBeMade() {
        Bid dearest = Bid.of(ID, user("A"), cents(Money.MAX_MINOR_UNITS / 2 + 1), RequestId.of("r"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> dearest.forUnits(2))
                .withMessageContaining("amount times units");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> dearest.forUnits(0))
                .withMessageContaining("units must be");
    }

    @Test
    void winnersPayTheirOwnBidsUnlessThePriceIsUniform() {
        Lot lot = Lot.of(tenUnits()).bids("A 6 at 20, B 6 at 15").closed();

        assertThat(lot.outcome()).isEqualTo("sold to A 6 at 20 and sold to B 4 at 15");
        assertThat(lot.history()).containsExactly("A 6 at 20", "B 6 at 15");
    }

    @Test
    void inReverseTheCheapestSuppliersFillTheOrder() {
        Lot lot = Lot.of(standard("100", "1").reverse().quantity(10).uniformPrice())
                .bids("A 6 at 90, B 6 at 80");

        assertThat(lot.bid("C 1 at 89.01")).isEqualTo("TOO_HIGH, next valid 89");
        assertThat(lot.closed().outcome()).isEqualTo("sold to A 4 at 90 and sold to B 6 at 90");
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            A 6 at 20, B 6 at 17 | sold to A 6 at 18
            A 6 at 20, B 6 at 19 | sold to A 6 at 19 and sold to B 4 at 19
            A 6 at 17            | RESERVE_NOT_MET
            """)
    void bidsUnderTheReserveWinNothingAndNoUnitGoesUnderIt(String bids, String outcome) {
        for (Terms.Builder terms : List.of(tenUnits(), sealed("10").quantity(10))) {
            Lot lot = Lot.of(terms.uniformPrice().reserve(money("18"))).bids(bids);

            assertThat(lot.view().reserve()).isEqualTo(ReserveState.UNDISCLOSED);
            assertThat(lot.closed().outcome()).isEqualTo(outcome);
        }
    }

    @Test
    void aSealedBidReplacesTheLastEitherWayAndHoldsNothingUntilTheClose() {
        Lot lot = Lot.of(sealed("10").quantity(10)).bids("A 9 at 50, B all 8 at 30, C 9 at 20, A 3 at 40");

        assertThat(lot.holdings()).isEmpty();
        assertThat(lot.history()).containsExactly("A sealed", "B sealed", "C sealed", "A sealed");
        assertThat(lot.closed().outcome()).isEqualTo("sold to A 3 at 40 and sold to C 7 at 20");
    }

    @Test
    void aBidRecordsOnlyTheRivalsWhoseUnitsChange() {
        Lot lot = Lot.of(tenUnits()).bids("A all 4 at 10, B all 7 at 11, C 5 at 12, D 1 at 13");

        assertThat(lot.entries(EntryKind.EXACT_BID, EntryKind.UNITS_LOST, EntryKind.UNITS_REGAINED))
                .containsExactly(
                        "EXACT_BID A",
                        "EXACT_BID B",
                        "UNITS_LOST A",
                        "EXACT_BID C",
                        "UNITS_LOST B",
                        "UNITS_REGAINED A",
                        "EXACT_BID D");
    }

    @Test
    void aLateBidExtendsTheEndOnlyIfItGetsInOrMovesARival() {
        Lot lot = Lot.of(tenUnits().softClose(SoftClose.countingFromBid(ofSeconds(60), ofSeconds(60))));

        assertThat(lot.withSecondsLeft(5).bids("A 6 at 20").secondsLeft()).isEqualTo(60);
        assertThat(lot.withSecondsLeft(5).bids("A 7 at 25").secondsLeft()).isEqualTo(5);
        assertThat(lot.bids("B all 6 at 15").secondsLeft()).isEqualTo(5);
        assertThat(lot.bids("B all 6 at 30").secondsLeft()).isEqualTo(60);
    }

    @Test
    void aCorrectionHandsTheUnitsOutAgain() {
        Lot lot = Lot.of(tenUnits()).bids("A 6 at 15, B 2 at 16, S 10 at 20, B 8 at 21");

        assertThat(lot.then(new Command.RemoveBidder(user("S"))).holdings()).isEqualTo("A 2, B 8");
        assertThat(lot.then(new Command.VoidBid(lot.entryOfBid(4))).holdings()).isEqualTo("A 6, B 2");
        assertThat(lot.view().nextValidBid()).contains(money("10"));
    }

    @Test
    void aCancelledLotOrClockShowsNoUnitAsTaken() {
        for (Terms.Builder terms : List.of(tenUnits(), Lot.clock("20", "1").quantity(10))) {
            Lot lot = Lot.of(terms).bids("A 6 at 20").then(new Command.Cancel());

            assertThat(lot.holdings()).isEmpty();
            assertThat(lot.view().unitsTaken()).isZero();
            assertThat(lot.view().price()).isEmpty();
        }
    }

    @Test
    void everyLiveBidCountsInFullAndAWinAtItsPrice() {
        Lot lot = Lot.of(tenUnits().uniformPrice()).bids("A 6 at 15, B 6 at 20, C 4 at 16");

        assertThat(Stream.of("A", "B", "C").map(lot::exposureOf)).containsExactly(90_00L, 120_00L, 64_00L);
        assertThat(Stream.of("A", "B", "C").map(lot.closed()::exposureOf)).containsExactly(0L, 96_00L, 64_00L);
    }

    @Test
    void salesAreSettledAndVoidedWinnerByWinner() {
        Lot lot = Lot.of(tenUnits()).bids("A 6 at 20, B 6 at 15").closed();

        assertThat(lot.then(new Command.VoidSale(user("A"))).outcome()).isEqualTo("sold to B 4 at 15");
        assertThat(lot.head().isFinished()).isFalse();
        assertThat(lot.answer(new Command.MakeOffer(LENGTH))).isEqualTo("NOT_IN_TERMS");
        assertThat(lot.answer(new Command.StartRound(Optional.empty()))).isEqualTo("ALREADY_SOLD");
        assertThat(lot.then(new Command.Settle(user("B"))).head().isFinished()).isTrue();
    }

    @Test
    void theLotIsRelistedEmptyOnceEverySaleIsVoided() {
        Lot lot = Lot.of(tenUnits().relist(Relist.upTo(1).when(Outcome.SALE_VOIDED)))
                .bids("A 6 at 20, B 6 at 15")
                .closed();

        assertThat(lot.then(new Command.VoidSale(user("A"))).detail().relistsAt())
                .isEmpty();
        assertThat(lot.then(new Command.VoidSale(user("B"))).outcome()).isEqualTo("SALE_VOIDED");
        assertThat(lot.advancedTo(END).bids("B 10 at 10").holdings()).isEqualTo("B 10");
    }
}
