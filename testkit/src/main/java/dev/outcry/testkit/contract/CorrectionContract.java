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
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.HistoryLine;
import dev.outcry.Reason;
import dev.outcry.SoftClose;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Taking bids out of a live auction. */
interface CorrectionContract {
    @Test
    default void removingTheLeaderRestoresTheRunnerUpAndBarsThem(Saleroom room) {
        Lot lot = room.create(standard("10", "1")).after("B =10", "A =100");

        assertThat(room.admin().removeBidder(lot.id(), A, OPERATOR, WHY)).isDone();
        assertThat(room.admin().removeBidder(lot.id(), A, OPERATOR, WHY)).changedNothing();

        assertThat(lot.lead()).isEqualTo("B at 10.00");
        assertThat(lot.history()).extracting(HistoryLine::voided).containsExactly(true, false);
        assertThat(lot.place("A =200")).isRefused(Reason.REMOVED);
        assertThat(lot.place("C =11")).isAccepted();
    }

    @Test
    default void removingAShillUndoesThePriceThatTheyDroveUp(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 100", "S 90");

        room.admin().removeBidder(lot.id(), user("S"), OPERATOR, WHY).orThrow();

        assertThat(lot.lead()).isEqualTo("A at 10.00");
    }

    @Test
    default void theOrderOfRemovalsDoesNotMatter(Saleroom room) {
        for (List<UserId> order : List.of(List.of(B, C), List.of(C, B))) {
            Lot lot = room.create(proxy("10")).after("A 30", "B 40", "D 50", "C 60", "A 70");

            order.forEach(bidder ->
                    room.admin().removeBidder(lot.id(), bidder, OPERATOR, WHY).orThrow());

            assertThat(lot.lead()).isEqualTo("A at 51.00");
        }
    }

    @Test
    default void aRetractionReplaysTheOtherBidsAndBarsNobody(Saleroom room) {
        Lot lot = room.create(proxy("100").retractionCutoff(ofMinutes(10)));
        long mistake = lot.accept("A 111").entry();
        lot.after("B 110", "A 113", "C 113.50");

        assertThat(room.house().asBidder(B).retract(lot.id(), mistake)).isRefused(Reason.UNKNOWN_BID);
        assertThat(room.house().asBidder(A).retract(lot.id(), mistake)).isDone();
        assertThat(room.house().asBidder(A).retract(lot.id(), mistake)).changedNothing();

        assertThat(lot.lead()).isEqualTo("C at 113.50");
        assertThat(lot.place("A 120")).isAccepted();
    }

    @Test
    default void retractionNeedsTheTermsAndStopsBeforeTheEnd(Saleroom room) {
        Lot strict = room.create(proxy("10"));
        Lot lenient = room.create(proxy("10").retractionCutoff(ofMinutes(10)));
        long onStrict = strict.accept("A 20").entry();
        long onLenient = lenient.accept("A 20").entry();
        room.advance(ofMinutes(50));

        assertThat(room.house().asBidder(A).retract(strict.id(), onStrict)).isRefused(Reason.NOT_IN_TERMS);
        assertThat(room.house().asBidder(A).retract(lenient.id(), onLenient)).isRefused(Reason.TOO_LATE_TO_RETRACT);
    }

    @Test
    default void aMaximumCanBeLoweredAsFarAsThePrice(Saleroom room) {
        Lot lot = room.create(proxy("10").maximumMayBeLowered()).after("A 100", "B 20");

        assertThat(room.house().asBidder(A).lowerMaximum(lot.id(), usd("20"))).isRefused(Reason.TOO_LOW);
        assertThat(room.house().asBidder(A).lowerMaximum(lot.id(), usd("30"))).isDone();

        assertThat(lot.after("B 40").lead()).isEqualTo("B at 31.00");
    }

    @Test
    default void voidingASealedBidRevivesTheOneThatItReplaced(Saleroom room) {
        Lot lot = room.create(sealed("10")).after("A 50", "B 70");
        long slip = lot.accept("B 40").entry();

        assertThat(room.admin().voidBid(lot.id(), slip, OPERATOR, WHY)).isDone();
        room.advance(ofHours(1));

        assertThat(lot.sales()).containsExactly("B at 70.00");
    }

    @Test
    default void aLateCorrectionExtendsTheEndAsABidDoes(Saleroom room) {
        Lot lot = room.create(proxy("10").softClose(SoftClose.addingToEnd(ofSeconds(60), ofSeconds(90))))
                .after("A 20", "B 30");
        Instant end = lot.view().endsAt();
        room.advanceTo(end.minusSeconds(37));

        room.admin().removeBidder(lot.id(), B, OPERATOR, WHY).orThrow();

        assertThat(lot.view().endsAt()).isEqualTo(end.plusSeconds(90));
    }

    @Test
    default void aClosedAuctionIsNotCorrected(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        long entry = lot.accept("A 20").entry();
        room.clock().advance(ofHours(1));

        assertThat(room.admin().removeBidder(lot.id(), A, OPERATOR, WHY)).isRefused(Reason.ENDED);
        assertThat(room.admin().voidBid(lot.id(), entry, OPERATOR, WHY)).isRefused(Reason.ENDED);
        assertThat(lot.sales()).containsExactly("A at 10.00");
    }
}
