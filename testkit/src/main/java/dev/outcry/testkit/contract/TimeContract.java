package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.SoftClose;
import dev.outcry.Status;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Starts, ends, soft close and pauses. */
interface TimeContract {
    @Test
    default void anAuctionIsLiveFromItsStartToJustBeforeItsEndWithoutACloser(Saleroom room) {
        Instant start = Saleroom.START.plusSeconds(60);
        Instant end = start.plus(ofHours(1));
        Lot lot = room.create(proxy("10").startsAt(start));

        room.clock().set(start.minus(1, ChronoUnit.MICROS));
        assertThat(lot.place("A 20")).isRefused(Reason.NOT_STARTED);
        room.clock().set(start);
        assertThat(lot.accept("A 20").at()).isEqualTo(start);
        room.clock().set(end.minus(1, ChronoUnit.MICROS));
        lot.accept("B 30");
        room.clock().set(end);

        assertThat(lot.view().status()).isEqualTo(Status.ENDED);
        assertThat(lot.place("A 40"))
                .isEqualTo(new BidResult.Refused(Reason.ENDED, end, Optional.empty(), Optional.empty()));
        assertThat(lot.sales()).containsExactly("B at 20.50");
    }

    @Test
    default void timeNeverRunsBackwardWithinAnAuction(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        room.advance(ofMinutes(10));
        Receipt first = lot.accept("A 20");

        room.clock().advance(ofMinutes(-5));

        assertThat(lot.accept("B 30").at()).isEqualTo(first.at());
    }

    @Test
    default void theStoresOwnClockIsNotShiftedByAnyTimeZone(@OwnClock Saleroom room) {
        Instant created = room.create(proxy("10")).view().startsAt();

        assertThat(Duration.between(created, Instant.now()).abs()).isLessThan(ofMinutes(15));
    }

    @Test
    default void theCloseGivesOneOutcome(Saleroom room) {
        Lot sold = room.create(proxy("1").reserve(usd("100"))).after("A 100");
        Lot missed = room.create(proxy("1").reserve(usd("100"))).after("A 75");
        Lot ignored = room.create(proxy("1"));

        room.advance(ofHours(1));

        assertThat(Stream.of(sold, missed, ignored)
                        .map(lot -> lot.view().outcome().orElseThrow()))
                .containsExactly(Outcome.SOLD, Outcome.RESERVE_NOT_MET, Outcome.NO_BIDS);
        assertThat(missed.sales()).isEmpty();
        assertThat(room.house().runDue()).isEmpty();
    }

    @Test
    default void aLateBidExtendsFromTheEndOrFromTheBid(Saleroom room) {
        Lot fromEnd = room.create(proxy("10").softClose(SoftClose.addingToEnd(ofSeconds(60), ofSeconds(90))));
        Lot fromBid = room.create(proxy("10").softClose(SoftClose.countingFromBid(ofSeconds(60), ofSeconds(120))));
        Lot neverEarlier = room.create(proxy("10").softClose(SoftClose.countingFromBid(ofSeconds(60), ofSeconds(10))));
        room.advance(ofHours(1).minusSeconds(37));

        assertThat(timeLeft(fromEnd.after("A 20"))).hasSeconds(127);
        assertThat(timeLeft(fromBid.after("A 20"))).hasSeconds(120);
        assertThat(timeLeft(neverEarlier.after("A 20"))).hasSeconds(37);
    }

    @Test
    default void anExtendedAuctionClosesAtItsNewEndOnly(Saleroom room) {
        Lot lot = room.create(proxy("10")
                .softClose(SoftClose.addingToEnd(ofHours(2), ofSeconds(90)).atMost(2)));
        lot.after("A 20", "B 30", "A 40");

        room.advance(ofHours(1).plusSeconds(179));
        assertThat(lot.view().status()).isEqualTo(Status.LIVE);

        room.advance(ofSeconds(1));
        assertThat(lot.sales()).containsExactly("A at 31.00");
    }

    @Test
    default void refusedReplayedAndLeadersOwnBidsExtendNothingUntilTheReserveIsMet(Saleroom room) {
        Lot lot = room.create(
                proxy("10").reserve(usd("100")).softClose(SoftClose.addingToEnd(ofSeconds(60), ofSeconds(90))));
        Bid early = lot.bid("A 20");
        Receipt receipt = lot.accept(early);
        room.advance(ofHours(1).minusSeconds(37));

        assertThat(lot.place("B 10")).isRefused(Reason.TOO_LOW);
        assertThat(room.house().place(early)).isReplayOf(receipt);
        assertThat(timeLeft(lot.after("A 50"))).hasSeconds(37);
        assertThat(timeLeft(lot.after("A 100"))).hasSeconds(127);
    }

    @Test
    default void aPauseRefusesBidsAndStopsTheClock(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 20");
        room.advance(ofMinutes(20));
        assertThat(room.admin().pause(lot.id(), OPERATOR, WHY)).isDone();

        room.advance(ofDays(3));
        assertThat(lot.place("B 30")).isRefused(Reason.PAUSED);
        assertThat(room.admin().resume(lot.id(), OPERATOR, WHY)).isDone();

        assertThat(timeLeft(lot)).hasMinutes(40);
        room.advance(ofMinutes(40));
        assertThat(lot.sales()).containsExactly("A at 10.00");
    }

    private static Duration timeLeft(Lot lot) {
        AuctionView view = lot.view();
        return Duration.between(view.serverTime(), view.endsAt());
    }
}
