package dev.outcry.rules;

import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.sealed;
import static dev.outcry.rules.Lot.standard;
import static dev.outcry.rules.Lot.user;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.EntryKind;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CorrectionsTest {
    private final Terms.Builder retractable = proxy("100").retractionCutoff(ofSeconds(60));
    private final Terms.Builder lowerable = proxy("10").maximumMayBeLowered();

    @Test
    void removingTheLeaderRestoresTheBidBefore() {
        Lot lot = Lot.of(standard("10", "1")).bids("B =10, A =100").then(remove("A"));

        assertThat(lot.lead()).isEqualTo("B at 10");
        assertThat(lot.bid("A =200")).isEqualTo("REMOVED");
        assertThat(lot.bid("C =11")).isEqualTo("done");
    }

    @Test
    void removingAShillUndoesThePriceThatTheyRanUp() {
        Lot lot = Lot.of(proxy("10")).bids("A 100, S 90").then(remove("S"));

        assertThat(lot.lead()).isEqualTo("A at 10");
        assertThat(lot.view().bidCount()).isEqualTo(1);
        assertThat(lot.entries(EntryKind.MAXIMUM_BID)).containsExactly("MAXIMUM_BID A", "MAXIMUM_BID S");
    }

    @Test
    void aReplayDoesNotCheckTheStepAgain() {
        Lot lot = Lot.of(retractable).bids("A 111, B 110, A 113, C 113.50");

        assertThat(lot.then(retract(lot, "A", 1)).lead()).isEqualTo("C at 113.50");
    }

    @Test
    void aReplaySkipsABidThatIsNowAlreadyLeading() {
        Lot lot = Lot.of(standard("10", "1")).bids("A =10, S =20, A =30").then(remove("S"));

        assertThat(lot.lead()).isEqualTo("A at 10");
        assertThat(lot.viewOf("A").ownBid()).contains(money("10"));
    }

    @Test
    void aReplayKeepsChangesOfTermsInTheirOrder() {
        Lot lot = Lot.of(proxy("10"))
                .then(new Command.Revise(proxy("20").reserve(money("100")).build()));

        lot.bids("A 60, S 70").then(new Command.LowerReserve(money("50"))).then(remove("S"));

        assertThat(lot.lead()).isEqualTo("A at 50, reserve met");
    }

    @Test
    void aReplayKeepsALoweredMaximum() {
        Lot lot = Lot.of(lowerable).bids("A 100, S 20").then(lower("A", "30")).then(remove("S"));

        assertThat(lot.bids("B 40").lead()).isEqualTo("B at 31");
    }

    @Test
    void removingTheOnlyBidderLeavesNoBids() {
        assertThat(Lot.of(proxy("10")).bids("S 20").then(remove("S")).closed().outcome())
                .isEqualTo("NO_BIDS");
    }

    @Test
    void voidingASealedBidRestoresItsOwnersEarlierOne() {
        Lot lot = Lot.of(sealed("10")).bids("A 50, B 40, A 30");

        assertThat(lot.then(new Command.VoidBid(lot.entryOfBid(3))).closed().outcome())
                .isEqualTo("sold to A at 50");
    }

    @Test
    void aCorrectionInsideTheWindowExtendsTheEndOnlyIfItChangesTheLead() {
        Lot lot = Lot.of(proxy("10").softClose(SoftClose.addingToEnd(ofSeconds(60), ofSeconds(90))));
        lot.bids("A 100, B 20, S 90").withSecondsLeft(37);

        assertThat(lot.then(remove("B")).secondsLeft()).isEqualTo(37);
        assertThat(lot.then(remove("S")).secondsLeft()).isEqualTo(127);
    }

    @Test
    void aClosedAuctionIsNotCorrected() {
        Lot lot = Lot.of(retractable).bids("A 200").closed();

        assertThat(Stream.of(remove("A"), new Command.VoidBid(lot.entryOfBid(1)), retract(lot, "A", 1))
                        .map(lot::answer))
                .containsExactly("ENDED", "ENDED", "ENDED");
    }

    @Test
    void retractingAndLoweringAreOffByDefault() {
        Lot lot = Lot.of(proxy("10")).bids("A 50");

        assertThat(lot.answer(retract(lot, "A", 1))).isEqualTo("NOT_IN_TERMS");
        assertThat(lot.answer(lower("A", "20"))).isEqualTo("NOT_IN_TERMS");
    }

    @Test
    void aRetractionDoesNotBarTheBidder() {
        Lot lot = Lot.of(retractable).bids("A 2000");

        assertThat(lot.then(retract(lot, "A", 1)).bids("A 200, B 300").lead()).isEqualTo("B at 202.50");
    }

    @Test
    void onlyItsOwnerRetractsABid() {
        Lot lot = Lot.of(retractable).bids("A 200, B 150");

        assertThat(lot.answer(retract(lot, "B", 1))).isEqualTo("UNKNOWN_BID");
    }

    @Test
    void retractionStopsAtTheCutoffButARepeatStillSucceeds() {
        Lot lot = Lot.of(retractable).bids("A 200, B 150");

        assertThat(lot.withSecondsLeft(61).answer(retract(lot, "A", 1))).isEqualTo("done");
        assertThat(lot.withSecondsLeft(60).answer(retract(lot, "B", 2))).isEqualTo("TOO_LATE_TO_RETRACT");
        assertThat(lot.answer(retract(lot, "A", 1))).isEqualTo("unchanged");
    }

    @Test
    void theLeaderLowersTheirMaximumAsFarAsThePrice() {
        Lot lot = Lot.of(lowerable).bids("A 100, B 30");

        assertThat(lot.answer(lower("B", "20"))).isEqualTo("NOT_LEADING");
        assertThat(lot.answer(lower("A", "101"))).isEqualTo("NOT_LOWERED");
        assertThat(lot.answer(lower("A", "50 EUR"))).isEqualTo("WRONG_CURRENCY");
        assertThat(lot.answer(lower("A", "30.99"))).isEqualTo("TOO_LOW, next valid 31");
        assertThat(lot.then(lower("A", "31")).answer(lower("A", "31"))).isEqualTo("unchanged");
        assertThat(lot.bids("B 50").lead()).isEqualTo("B at 32");
    }

    @Test
    void loweringTheReserveToWithinTheMaximumMakesThePriceJump() {
        Lot lot = Lot.of(proxy("1").reserve(money("100"))).bids("A 75");

        assertThat(lot.then(new Command.LowerReserve(money("80"))).lead()).isEqualTo("A at 1, reserve not met");
        assertThat(lot.then(new Command.LowerReserve(money("70"))).lead()).isEqualTo("A at 70, reserve met");
        assertThat(lot.history()).containsExactly("A 1", "A 70 auto");
    }

    private static Command remove(String bidder) {
        return new Command.RemoveBidder(user(bidder));
    }

    private static Command retract(Lot lot, String bidder, int ordinal) {
        return new Command.Retract(user(bidder), lot.entryOfBid(ordinal));
    }

    private static Command lower(String bidder, String maximum) {
        return new Command.LowerMaximum(user(bidder), money(maximum));
    }
}
