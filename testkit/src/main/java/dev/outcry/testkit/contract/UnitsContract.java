package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Award;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.EntryKind;
import dev.outcry.PaymentReference;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.events.Event;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Lots of several units, through a house and its store. */
interface UnitsContract {
    @Test
    default void subscribersHearOfEveryChangeOfUnitsAndOfEveryAward(Saleroom room) {
        Inbox inbox = Inbox.in(room, "mail");
        Lot lot = room.create(standard("10", "1").quantity(10)).after("A all 4 at 10", "B all 7 at 11", "C 5 at 12");
        room.advance(ofHours(1));
        Inbox.drain(room.house());

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CREATED",
                        "STARTED",
                        "BID_PLACED A 10.00",
                        "BID_PLACED B 11.00",
                        "OUTBID A",
                        "BID_PLACED C 12.00",
                        "OUTBID B",
                        "UNITS_REGAINED A",
                        "CLOSED SOLD",
                        "SOLD C 12.00",
                        "SOLD A 10.00");
        assertThat(inbox.of(lot))
                .filteredOn(Event.Sold.class::isInstance)
                .extracting(sold -> ((Event.Sold) sold).units())
                .containsExactly(5, 4);
        assertThat(lot.history()).extracting(line -> line.units().orElseThrow()).containsExactly(5, 7, 4);
    }

    @Test
    default void theUnitsAndAllOrNothingArePartOfARequest(Saleroom room) {
        Lot lot = room.create(standard("10", "1").quantity(10));
        Bid bid = lot.bid("A all 4 at 10");
        Receipt receipt = lot.accept(bid);

        assertThat(receipt.units()).isEqualTo(4);
        assertThat(room.house().place(bid)).isReplayOf(receipt);
        assertThat(room.house().place(bid.forUnits(4))).isRefused(Reason.REQUEST_CONFLICT);
        assertThat(room.house().place(bid.forAllOrNothing(5))).isRefused(Reason.REQUEST_CONFLICT);
    }

    @Test
    default void aSkippedBidsResultItsReplayElsewhereAndItsViewGiveThePriceThatGetsItIn(Saleroom room) {
        Lot lot = room.create(standard("10", "1").quantity(10)).after("A 4 at 30", "C 2 at 20");
        Bid skipped = lot.bid("B all 6 at 15");

        assertThat(room.twoHouses())
                .extracting(house ->
                        ((BidResult.Accepted) house.place(skipped)).view().priceToFit())
                .containsExactly(Optional.of(usd("21")), Optional.of(usd("21")));
        assertThat(lot.viewOf(B).priceToFit()).contains(usd("21"));
    }

    @Test
    default void aBeatenBidForUnitsStillCountsAgainstALimitSinceItMayReturn(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));
        Lot lot = room.create(standard("10", "1").quantity(10));
        Lot other = room.create(proxy("10").runsFor(ofHours(2)));

        assertThat(lot.place("A 10 at 10.01")).isRefused(Reason.OVER_LIMIT);
        lot.after("A 10 at 10", "B 10 at 11");
        assertThat(other.place("A 10")).isRefused(Reason.OVER_LIMIT);
        room.advance(ofHours(1));
        assertThat(other.place("A 100")).isAccepted();
    }

    @Test
    default void everyWinnersDepositIsAppliedAndTheLotIsKeptUntilTheLastHasSettled(Saleroom room) {
        Lot lot = room.create(sealed("10").quantity(5).uniformPrice().deposit(usd("1")));
        for (UserId bidder : List.of(A, B, C)) {
            room.house()
                    .bidders()
                    .recordDeposit(lot.id(), bidder, PaymentReference.of(bidder.value()))
                    .orThrow();
        }
        lot.after("A 3 at 30", "B 3 at 20", "C 3 at 10");
        room.advance(ofHours(2));

        assertThat(lot.sales()).containsExactly("A 3 at 20.00", "B 2 at 20.00");
        assertThat(lot.viewOf(B).awards()).containsExactly(new Award(B, usd("20"), 2, false));
        assertThat(lot.entries(EntryKind.DEPOSIT_APPLIED))
                .extracting(entry -> entry.bidder().orElseThrow())
                .containsExactly(A, B);
        room.admin().settle(lot.id(), A, OPERATOR, WHY).orThrow();
        assertThat(room.house().housekeeping().purge(room.clock().instant(), 10))
                .isZero();
        assertThat(room.house().housekeeping().erase(A).isComplete()).isTrue();
        assertThat(room.house().housekeeping().erase(B).isComplete()).isFalse();
        room.admin().settle(lot.id(), B, OPERATOR, WHY).orThrow();
        assertThat(room.admin().verify(lot.id())).isEmpty();
        assertThat(room.house().housekeeping().purge(room.clock().instant(), 10))
                .isOne();
    }

    @Test
    default void nothingThatASealedBidderGetsDependsOnARivalsPriceOrUnits(Saleroom room) {
        Terms.Builder terms = sealed("10").quantity(10);
        Lot one = room.create(terms).after("B 1 at 11");
        Lot other = room.create(terms).after("B all 10 at 900");

        assertThat(Audience.of(one, A, "A 5 at 9", "A 5 at 50"))
                .isEqualTo(Audience.of(other, A, "A 5 at 9", "A 5 at 50"));
    }
}
