package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.RefusedException;
import dev.outcry.Relist;
import dev.outcry.RequestId;
import dev.outcry.house.AuctionHouse;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A request that is sent again is never applied again. */
interface IdempotencyContract {
    @Test
    default void aResendGetsTheFirstReceiptAndThePresentViewEvenAfterTheClose(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Bid bid = lot.bid("A 20");
        Receipt receipt = lot.accept(bid);
        room.advance(ofMinutes(1));

        assertThat(room.house().place(bid)).isReplayOf(receipt).isAcceptedAs(Position.WINNING);
        lot.accept("B 30");
        assertThat(room.house().place(bid)).isReplayOf(receipt).isAcceptedAs(Position.OUTBID);
        room.advance(ofHours(1));
        assertThat(room.house().place(bid)).isReplayOf(receipt).isAcceptedAs(Position.NOT_WON);
        assertThat(lot.detail().acceptedBids()).isEqualTo(2);
    }

    @Test
    default void aRetryOfLastRoundsBidDoesNotLandInTheRelistedRound(Saleroom room) {
        Lot lot = room.create(proxy("10").reserve(usd("100")).relist(Relist.upTo(1)));
        Bid bid = lot.bid("A 20");
        Receipt receipt = lot.accept(bid);
        lot.accept("A 30");
        room.advance(ofHours(1));

        assertThat(room.house().place(bid)).isReplayOf(receipt).isAcceptedAs(Position.NOT_BIDDING);
        assertThat(lot.view().round()).isEqualTo(2);
        assertThat(lot.detail().acceptedBids()).isZero();
    }

    @Test
    default void theSameRequestIdWithAnotherPayloadConflicts(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        RequestId request = lot.accept("A 20").request();

        assertThat(room.house().place(Bid.of(lot.id(), A, usd("90"), request))).isRefused(Reason.REQUEST_CONFLICT);
        assertThat(room.house().place(Bid.of(lot.id(), A, usd("5"), request))).isRefused(Reason.REQUEST_CONFLICT);
        assertThat(room.house().place(Bid.exact(lot.id(), A, usd("20"), request)))
                .isRefused(Reason.REQUEST_CONFLICT);
        assertThat(room.house().place(Bid.of(lot.id(), A, Money.of("20", "EUR"), request)))
                .isRefused(Reason.REQUEST_CONFLICT);
        assertThat(lot.detail().acceptedBids()).isEqualTo(1);
    }

    @Test
    default void aRequestIdIsScopedToItsAuctionAndBidder(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Lot other = room.create(proxy("10"));
        RequestId request = lot.accept("A 20").request();

        assertThat(room.house().place(Bid.of(lot.id(), B, usd("30"), request))).isAccepted();
        assertThat(room.house().place(Bid.of(other.id(), A, usd("30"), request)))
                .isAccepted();
    }

    @Test
    default void aResentSealedBidKeepsItsPlaceInATie(Saleroom room) {
        Lot lot = room.create(sealed("10"));
        Bid bid = lot.bid("A 50");
        Receipt receipt = lot.accept(bid);
        lot.accept("B 50");

        assertThat(room.house().place(bid)).isReplayOf(receipt);
        room.advance(ofHours(1));

        assertThat(lot.sales()).containsExactly("A at 50.00");
    }

    @Test
    default void aResentSealedBidDoesNotUndoTheLowerOneThatReplacedIt(Saleroom room) {
        Lot lot = room.create(sealed("10"));
        Bid replaced = lot.bid("A 70");
        Receipt receipt = lot.accept(replaced);
        lot.accept("A 40");

        assertThat(room.house().place(replaced)).isReplayOf(receipt);
        room.advance(ofHours(1));

        assertThat(lot.sales()).containsExactly("A at 40.00");
    }

    @Test
    default void aResendDoesNotBringBackAVoidedBid(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("B 20");
        Bid slip = lot.bid("A 5000");
        Receipt receipt = lot.accept(slip);
        room.admin().voidBid(lot.id(), receipt.entry(), OPERATOR, WHY).orThrow();

        assertThat(room.house().place(slip)).isReplayOf(receipt);
        assertThat(lot.lead()).isEqualTo("B at 10.00");
    }

    @Test
    default void aRefusedRequestIsDecidedAfresh(Saleroom room) {
        Lot lot = room.create(proxy("10").startsAt(Saleroom.START.plusSeconds(1)));
        Bid bid = lot.bid("A 20");

        assertThat(room.house().place(bid)).isRefused(Reason.NOT_STARTED);
        room.advance(ofSeconds(1));
        assertThat(room.house().place(bid)).isAccepted();
    }

    @Test
    default void aRetryGetsItsReceiptWhateverAGuardNowSays(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Bid bid = lot.bid("A 20");
        Receipt receipt = lot.accept(bid);
        AuctionHouse guarded = room.open(room.builder().guard(any -> Optional.of("unverified")));

        assertThat(guarded.place(bid)).isReplayOf(receipt);
        assertThat(guarded.place(lot.bid("A 30")))
                .isEqualTo(new BidResult.Refused(
                        Reason.GUARD_REFUSED, Saleroom.START, Optional.empty(), Optional.of("unverified")));
    }

    @Test
    default void creatingAgainIsJudgedByTheTermsAsFirstSubmitted(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        room.admin().revise(lot.id(), proxy("20").build(), OPERATOR, WHY).orThrow();
        room.advance(ofHours(2));

        assertThat(room.house().create(lot.id(), proxy("10").build())).isEqualTo(lot.view());
        assertThatThrownBy(() -> room.house().create(lot.id(), proxy("20").build()))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.reason()).isEqualTo(Reason.TERMS_CONFLICT));
    }
}
