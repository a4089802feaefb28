package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.rankOnly;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Outcome;
import dev.outcry.PaymentReference;
import dev.outcry.Relist;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rank-only auctions and the buyer's award, through a house and its store. */
interface RankOnlyContract {
    @Test
    default void aSupplierLearnsTheirRankAndNothingElseOfRivalsPrices(Saleroom room) {
        Terms.Builder terms = rankOnly("100", "5").softClose(SoftClose.addingToEnd(ofHours(2), ofMinutes(1)));
        Lot one = room.create(terms).after("B 79", "C 81");
        Lot other = room.create(terms).after("B 7.77", "C 99");
        String[] bids = {"A 101", "A 80", "A 76"};

        assertThat(Audience.of(one, A, bids)).isEqualTo(Audience.of(other, A, bids));
        room.advance(ofHours(2));

        assertThat(one.viewOf(A).rank()).hasValue(2);
        assertThat(other.sales()).containsExactly("B at 7.77");
        assertThat(Audience.of(one, A, "A 5")).isEqualTo(Audience.of(other, A, "A 5"));
        assertThat(Inbox.wholeStory(room, other))
                .noneMatch(event -> event.toString().contains("7.77"));
    }

    @Test
    default void aReplayThroughAnotherHouseGivesThePresentRank(Saleroom room) {
        Lot lot = room.create(rankOnly("100", "5"));
        Bid bid = lot.bid("A 90");
        lot.accept(bid);
        lot.after("B 80", "C 70");
        room.advance(ofHours(1));

        BidResult again = room.twoHouses().get(1).place(bid);

        assertThat(((BidResult.Accepted) again).view().rank()).hasValue(3);
    }

    @Test
    default void aLotThatAwaitsItsAwardKeepsItsSuppliersAndTheirDeposits(Saleroom room) {
        Lot lot = room.create(rankOnly("100", "5").buyerAwards().deposit(usd("1")));
        for (UserId supplier : List.of(A, B)) {
            room.house()
                    .bidders()
                    .recordDeposit(lot.id(), supplier, PaymentReference.of(supplier.value()))
                    .orThrow();
        }
        lot.after("A 90", "B 80");
        room.advance(ofDays(9));

        assertThat(lot.view().outcome()).contains(Outcome.AWAITING_AWARD);
        assertThat(room.house().housekeeping().purge(room.clock().instant(), 10))
                .isZero();
        assertThat(room.house().housekeeping().erase(B).isComplete()).isFalse();
        Inbox inbox = Inbox.in(room, "orders");
        assertThat(room.admin().award(lot.id(), A, OPERATOR, WHY)).isDone();
        assertThat(room.admin().award(lot.id(), A, OPERATOR, WHY)).changedNothing();
        Inbox.drain(room.house());

        assertThat(inbox.lines(lot))
                .containsExactly("SOLD A 90.00", "DEPOSIT_APPLIED A 1.00 A", "DEPOSIT_REFUNDED B 1.00 B");
        assertThat(lot.view().price()).isEmpty();
    }

    @Test
    default void decliningEveryBidCanRelistTheLot(Saleroom room) {
        Relist again = Relist.upTo(1).when(Outcome.DECLINED).after(ofMinutes(1));
        Lot lot = room.create(rankOnly("100", "5").buyerAwards().relist(again)).after("A 90", "B 80");
        room.advance(ofHours(1));

        assertThat(room.admin().declineBids(lot.id(), OPERATOR, WHY)).isDone();
        assertThat(room.admin().declineBids(lot.id(), OPERATOR, WHY)).changedNothing();
        room.advance(ofMinutes(1));

        assertThat(lot.after("A 95").viewOf(A).rank()).hasValue(1);
        assertThat(lot.viewOf(B).rank()).isEmpty();
    }
}
