package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.PaymentReference;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Bidders;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Blocks, holds, invitations and the host's guards. */
interface EligibilityContract {
    @Test
    default void barsAreReportedInTheirDocumentedOrder(Saleroom room) {
        AtomicBoolean unverified = new AtomicBoolean(true);
        AuctionHouse house = room.open(room.builder()
                .withoutCloser()
                .guard(bid -> unverified.get() ? Optional.of("unverified") : Optional.empty()));
        Lot lot = new Lot(
                house,
                room.create(proxy("10").seller(C).invitationOnly().deposit(usd("5")))
                        .id());
        Bidders bidders = room.house().bidders();
        Stream.of(A, B, C).forEach(bidders::block);
        bidders.hold(A);
        bidders.blockForSeller(A, C);
        bidders.setLimit(A, usd("1"));
        room.admin().removeBidder(lot.id(), B, OPERATOR, WHY).orThrow();
        room.admin().pause(lot.id(), OPERATOR, WHY).orThrow();

        assertThat(lot.place("C 2 EUR")).isRefused(Reason.OWN_AUCTION);
        assertThat(lot.place("B 2 EUR")).isRefused(Reason.REMOVED);
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.NOT_INVITED);
        bidders.invite(lot.id(), A).orThrow();
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.BLOCKED);
        bidders.unblock(A);
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.ACCOUNT_ON_HOLD);
        bidders.releaseHold(A);
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.BLOCKED_BY_SELLER);
        bidders.unblockForSeller(A, C);
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.GUARD_REFUSED);
        unverified.set(false);
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.DEPOSIT_REQUIRED);
        bidders.recordDeposit(lot.id(), A, PaymentReference.of("paid")).orThrow();
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.PAUSED);
        room.admin().resume(lot.id(), OPERATOR, WHY).orThrow();
        assertThat(lot.place("A 2 EUR")).isRefused(Reason.WRONG_CURRENCY);
        assertThat(lot.place("A 2")).isRefused(Reason.OVER_LIMIT);
        bidders.clearLimit(A, usd("1").currency());
        assertThat(lot.place("A 2")).isRefused(Reason.TOO_LOW);
        assertThat(lot.place("A 10")).isAccepted();
    }

    @Test
    default void aSellersBlockCoversOnlyTheirOwnAuctions(Saleroom room) {
        room.house().bidders().blockForSeller(A, C);

        assertThat(room.create(proxy("10").seller(C)).place("A 10")).isRefused(Reason.BLOCKED_BY_SELLER);
        assertThat(room.create(proxy("10").seller(B)).place("A 10")).isAccepted();
        assertThat(room.house().bidders().account(A).blockedBy()).containsExactly(C);
    }

    @Test
    default void aWithdrawnInvitationStopsNewBidsAndLeavesOldOnes(Saleroom room) {
        Lot lot = room.create(standard("100", "1").reverse().invitationOnly());
        assertThat(room.house().bidders().invite(lot.id(), A)).isDone();
        assertThat(room.house().bidders().invite(lot.id(), A)).changedNothing();
        lot.accept("A 90");

        assertThat(room.house().bidders().withdrawInvitation(lot.id(), A)).isDone();

        assertThat(lot.place("A 80")).isRefused(Reason.NOT_INVITED);
        assertThat(lot.lead()).isEqualTo("A at 90.00");
    }

    @Test
    default void theFirstGuardToRefuseGivesItsCodeAndOneThatThrowsRefuses(Saleroom room) {
        AuctionHouse house = room.open(room.builder()
                .withoutCloser()
                .guard(bid -> bid.bidder().equals(A) ? Optional.of("under-age") : Optional.empty())
                .guard(bid -> {
                    throw new IllegalStateException("The guard's own service is down");
                }));
        Lot lot = new Lot(house, room.create(proxy("10")).id());
        Instant now = room.clock().instant();

        assertThat(lot.place("A 10"))
                .isEqualTo(
                        new BidResult.Refused(Reason.GUARD_REFUSED, now, Optional.empty(), Optional.of("under-age")));
        assertThat(lot.place("B 10")).isRefused(Reason.GUARD_FAILED);
        assertThat(lot.lead()).isEqualTo("no price");
    }

    @Test
    default void aRetryGetsItsReceiptPastABlockALimitAndAGuard(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Bid bid = lot.bid("A 50");
        Receipt receipt = lot.accept(bid);
        lot.accept("A 60");

        AuctionHouse guarded = room.open(room.builder().withoutCloser().guard(any -> Optional.of("closed")));
        assertThat(guarded.place(bid)).isReplayOf(receipt);
        room.house().bidders().setLimit(A, usd("1"));
        assertThat(room.house().place(bid)).isReplayOf(receipt);
        room.house().bidders().block(A);
        assertThat(room.house().place(bid)).isReplayOf(receipt);
    }
}
