package dev.outcry.rules;

import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.rankOnly;
import static dev.outcry.rules.Lot.user;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Position;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankOnlyTest {
    private static final Command DECLINE = new Command.DeclineBids();

    private static Terms.Builder tender() {
        return rankOnly("100", "5");
    }

    @ParameterizedTest(name = "{0}: {1}, and {2}")
    @CsvSource(delimiter = '|', textBlock = """
            A 90, B 80             | 1 B, 2 A      | sold to B at 80
            A 80, B 100            | 1 A, 2 B      | sold to A at 80
            A 80, B 80             | 1 A, 2 B      | sold to A at 80
            A 90, B 80, A 80       | 1 B, 2 A      | sold to B at 80
            A 90, B 80, C 85, A 75 | 1 A, 2 B, 3 C | sold to A at 75
            """)
    void suppliersRankByPriceThenTimeAndNoPriceIsEverShown(String bids, String ranks, String outcome) {
        Lot lot = Lot.of(tender()).bids(bids);

        assertThat(lot.ranks()).isEqualTo(ranks);
        assertThat(lot.closed().outcome()).isEqualTo(outcome);
        assertThat(lot.log()).allMatch(entry -> entry.board().price().isEmpty());
    }

    @ParameterizedTest(name = "after {0}, {1} is {2}")
    @CsvSource(delimiter = '|', textBlock = """
            B 30       | A 100.01 | TOO_HIGH, next valid 100
            A 90, B 30 | A 85.01  | TOO_HIGH, next valid 85
            A 90, B 30 | A 19     | BELOW_FLOOR, next valid 85
            A 22       | A 21     | TOO_HIGH, next valid 20
            A 20       | A 20     | TOO_HIGH
            """)
    void aBidMustImproveOnItsSuppliersOwnLastByAStep(String bids, String bid, String refusal) {
        assertThat(Lot.of(tender().floor(money("20"))).bids(bids).bid(bid)).isEqualTo(refusal);
    }

    @Test
    void aLateBidExtendsTheEndOnlyIfItChangesARank() {
        Lot lot = Lot.of(tender().softClose(SoftClose.countingFromBid(ofSeconds(60), ofSeconds(60))))
                .bids("A 70, B 90");

        assertThat(lot.withSecondsLeft(5).bids("A 60, B 60").secondsLeft()).isEqualTo(5);
        assertThat(lot.bids("B 55").secondsLeft()).isEqualTo(60);
    }

    @Test
    void aVoidedBidLeavesItsSupplierTheirEarlierOneWithItsTime() {
        Lot lot = Lot.of(tender()).bids("A 90, B 90, C 80, A 70");

        assertThat(lot.then(new Command.VoidBid(lot.entryOfBid(4))).ranks()).isEqualTo("1 C, 2 A, 3 B");
    }

    @Test
    void aSecondChanceAfterAMissedReserveShowsNoPriceEither() {
        Lot lot = Lot.of(tender().reserve(money("50"))).bids("A 90, B 80").closed();

        assertThat(lot.outcome()).isEqualTo("RESERVE_NOT_MET");
        lot.then(new Command.MakeOffer(LENGTH)).then(new Command.AcceptOffer(user("B"), Clearance.FREE));
        assertThat(lot.outcome()).isEqualTo("sold to B at 80");
        assertThat(lot.view().price()).isEmpty();
    }

    @Test
    void theBuyerMayPickAnyFinalBidButOnlyOne() {
        Lot lot = Lot.of(tender().buyerAwards()).bids("A 90, B 80");

        assertThat(lot.answer(awardTo("A"))).isEqualTo("NOT_CLOSED");
        assertThat(lot.closed().outcome()).isEqualTo("AWAITING_AWARD");
        assertThat(lot.answer(awardTo("C"))).isEqualTo("UNKNOWN_BID");
        assertThat(lot.then(awardTo("A")).outcome()).isEqualTo("sold to A at 90");
        assertThat(Stream.of(awardTo("A"), awardTo("B"), DECLINE).map(lot::answer))
                .containsExactly("unchanged", "ALREADY_SOLD", "ALREADY_SOLD");
        assertThat(lot.viewOf("B").position()).isEqualTo(Position.NOT_WON);
    }

    @Test
    void theBuyerMayDeclineEveryBid() {
        Lot lot = Lot.of(tender().buyerAwards()).bids("A 90").closed().then(DECLINE);

        assertThat(lot.outcome()).isEqualTo("DECLINED");
        assertThat(lot.head().isFinished()).isTrue();
        assertThat(Stream.of(DECLINE, awardTo("A")).map(lot::answer)).containsExactly("unchanged", "NO_AWARD_PENDING");
    }

    @Test
    void whileTheBuyerChoosesNothingElseMayHappenToTheLot() {
        Lot lot = Lot.of(tender().buyerAwards()).bids("A 90").closed();

        assertThat(lot.viewOf("A").position()).isEqualTo(Position.PENDING);
        assertThat(Stream.of(
                                new Command.MakeOffer(LENGTH),
                                new Command.StartRound(Optional.empty()),
                                new Command.Erase(user("A"), user("nobody")))
                        .map(lot::answer))
                .containsExactly("AWARD_PENDING", "AWARD_PENDING", "STILL_INVOLVED");
    }

    @Test
    void thereIsNothingToAwardWithoutBidsOrWithoutTheTerm() {
        assertThat(Lot.of(tender().buyerAwards()).closed().outcome()).isEqualTo("NO_BIDS");
        assertThat(Lot.of(tender()).bids("A 90").closed().answer(awardTo("A"))).isEqualTo("NOT_IN_TERMS");
    }

    private static Command awardTo(String supplier) {
        return new Command.AwardTo(user(supplier));
    }

    @Test
    void aSuppliersOwnViewSaysWhatTheyMayBidNext() {
        Lot lot = Lot.of(tender()).bids("A 90, B 30");

        assertThat(lot.viewOf("A").nextValidBid()).contains(money("85"));
        assertThat(lot.viewOf("C").nextValidBid()).contains(money("100"));
        assertThat(lot.closed().viewOf("A").nextValidBid()).isEmpty();
    }
}
