package dev.outcry.testkit;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.testkit.contract.Lot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The contract suite shows that the assertions pass when they should. These tests show that they can fail. */
class OutcryAssertionsTest {
    private final TestHouse test = TestHouse.inMemory();
    private final Lot lot = new Lot(test.house(), AuctionId.of("lot"));

    @BeforeEach
    void createLot() {
        test.house().create(lot.id(), proxy("10").build());
    }

    @AfterEach
    void closeHouse() {
        test.close();
    }

    @Test
    void aRefusalPassesOnlyWithItsOwnReasonAndAmount() {
        BidResult refused = lot.place("A 1");

        fails(() -> assertThat(refused).isAccepted(), "newly accepted", "TOO_LOW");
        fails(() -> assertThat(refused).isRefused(Reason.ENDED), "ENDED", "TOO_LOW");
        fails(() -> assertThat(refused).hasNextValid(usd("11")), "11.00", "10.00");
    }

    @Test
    void aReplayIsToldApartFromAFirstAcceptance() {
        Bid bid = lot.bid("A 20");
        BidResult.Accepted first = (BidResult.Accepted) test.house().place(bid);
        Receipt other = lot.accept("B 30");
        BidResult replay = test.house().place(bid);

        fails(() -> assertThat(first).isReplayOf(first.receipt()), "a replay");
        fails(() -> assertThat(replay).isReplayOf(other), "a replay");
        fails(() -> assertThat(replay).isAccepted(), "newly accepted");
        fails(() -> assertThat(replay).isAcceptedAs(Position.WINNING), "WINNING", "OUTBID");
    }

    @Test
    void aRepeatedActionIsToldApartFromTheFirst() {
        ActionResult first = test.house().admin().pause(lot.id(), OPERATOR, WHY);
        ActionResult repeat = test.house().admin().pause(lot.id(), OPERATOR, WHY);
        ActionResult refused = test.house().admin().relist(lot.id(), OPERATOR, WHY);

        fails(() -> assertThat(first).changedNothing(), "a repeat");
        fails(() -> assertThat(repeat).isDone(), "done");
        fails(() -> assertThat(refused).isRefused(Reason.ENDED), "ENDED", "NOT_CLOSED");
    }

    private static void fails(Runnable assertion, String... message) {
        assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(assertion::run)
                .withMessageContainingAll(message);
    }
}
