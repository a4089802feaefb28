package dev.outcry.rules;

import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.EntryKind;
import dev.outcry.PaymentReference;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DepositsTest {
    private final Lot lot =
            Lot.of(proxy("10").deposit(money("5"))).then(pay("A", "first")).then(pay("B", "second"));

    @Test
    void onlyThoseWhoHavePaidBid() {
        assertThat(lot.bid("C 20")).isEqualTo("DEPOSIT_REQUIRED");
        assertThat(lot.bid("A 20")).isEqualTo("done");
    }

    @Test
    void theWinnersDepositIsAppliedAndTheOthersAreRefunded() {
        lot.bids("A 20, B 30").closed();

        assertThat(releases()).containsExactly("DEPOSIT_REFUNDED A", "DEPOSIT_APPLIED B");
    }

    @Test
    void removalAndCancellationRefundEachDepositOnce() {
        lot.bids("A 20, B 30").then(new Command.RemoveBidder(user("B"))).then(new Command.Cancel());

        assertThat(releases()).containsExactly("DEPOSIT_REFUNDED B", "DEPOSIT_REFUNDED A");
    }

    @Test
    void aLateBidderHearsThatTheAuctionHasEnded() {
        assertThat(lot.closed().bid("A 20")).isEqualTo("ENDED");
    }

    @Test
    void aPaymentCountsOnceEvenInALaterRound() {
        assertThat(lot.answer(pay("A", "first"))).isEqualTo("unchanged");

        lot.closed().then(new Command.StartRound(Optional.empty()));

        assertThat(lot.answer(pay("A", "first"))).isEqualTo("unchanged");
        assertThat(lot.bid("A 20")).isEqualTo("DEPOSIT_REQUIRED");
        assertThat(lot.then(pay("A", "third")).bid("A 20")).isEqualTo("done");
    }

    @Test
    void aPaymentThatCannotBeHeldIsRefused() {
        assertThat(lot.answer(pay("A", "third"))).isEqualTo("DEPOSIT_ALREADY_HELD");
        assertThat(lot.then(new Command.RemoveBidder(user("S"))).answer(pay("S", "third")))
                .isEqualTo("REMOVED");
        assertThat(lot.closed().answer(pay("C", "third"))).isEqualTo("ENDED");
        assertThat(Lot.of(proxy("10")).answer(pay("A", "first"))).isEqualTo("NOT_IN_TERMS");
    }

    @Test
    void theAmountDoesNotChangeWhileADepositIsHeld() {
        assertThat(lot.answer(new Command.Revise(proxy("10").build()))).isEqualTo("DEPOSIT_ALREADY_HELD");
    }

    private List<String> releases() {
        return lot.entries(EntryKind.DEPOSIT_APPLIED, EntryKind.DEPOSIT_REFUNDED);
    }

    private static Command pay(String bidder, String reference) {
        return new Command.RecordDeposit(user(bidder), PaymentReference.of(reference));
    }
}
