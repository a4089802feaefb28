package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.clock;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.Outcome;
import dev.outcry.Position;
import dev.outcry.PriceMove;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.TimelineEntry;
import org.junit.jupiter.api.Test;

/** Clock auctions, through a house and its store. */
interface ClockContract {
    @Test
    default void aClockMovesWithoutAWriteAndStandsStillThroughAPause(Saleroom room) {
        Lot lot = room.create(clock("100", "5"));
        room.advance(ofSeconds(150));

        assertThat(lot.view().price()).contains(usd("90"));
        assertThat(lot.timeline())
                .extracting(TimelineEntry::kind)
                .containsExactly(EntryKind.CREATED, EntryKind.STARTED);
        room.admin().pause(lot.id(), OPERATOR, WHY).orThrow();
        room.advance(ofHours(5).plusNanos(1_000));
        room.admin().resume(lot.id(), OPERATOR, WHY).orThrow();
        assertThat(lot.view().nextMove())
                .contains(new PriceMove(room.clock().instant().plusSeconds(30), usd("85")));
    }

    @Test
    default void aReceiptAndItsReplaysGiveWhatTheTakerReallyGot(Saleroom room) {
        Lot lot = room.create(clock("100", "5").quantity(5)).after("B 2 at 100");
        room.advance(ofMinutes(2));
        Bid take = lot.bid("A 4 at 95");

        assertThat(lot.place("A 4 at 85")).isRefused(Reason.TOO_LOW).hasNextValid(usd("90"));
        Receipt receipt = lot.accept(take);
        room.advance(ofMinutes(2));

        assertThat(receipt).extracting(Receipt::amount, Receipt::units).containsExactly(usd("90"), 3);
        assertThat(room.house().place(take)).isReplayOf(receipt);
        assertThat(room.house()
                        .place(Bid.of(lot.id(), A, usd("90"), take.request()).forUnits(4)))
                .isRefused(Reason.REQUEST_CONFLICT);
        assertThat(lot.sales()).containsExactly("B 2 at 100.00", "A 3 at 90.00");
    }

    @Test
    default void aResentTakeIsNotTakenAgainAtALaterPrice(Saleroom room) {
        Lot lot = room.create(clock("100", "5").quantity(4));
        room.advance(ofMinutes(1));
        Bid take = lot.bid("A 2 at 100");
        Receipt receipt = lot.accept(take);
        room.advance(ofMinutes(1));

        assertThat(room.house().place(take)).isReplayOf(receipt);
        assertThat(lot.view().unitsTaken()).isEqualTo(2);
    }

    @Test
    default void takesAtSeveralPricesAddUpAgainstALimitAndAreEachAnAward(Saleroom room) {
        room.house().bidders().setLimit(A, usd("390"));
        Inbox inbox = Inbox.in(room, "orders");
        Lot lot = room.create(clock("100", "5").quantity(9)).after("A 2 at 100");
        room.advance(ofMinutes(1));

        assertThat(lot.place("A 2 at 100")).isAcceptedAs(Position.WINNING);
        assertThat(lot.place("A 95")).isRefused(Reason.OVER_LIMIT);
        room.advance(ofHours(1));
        room.admin().voidSale(lot.id(), A, OPERATOR, WHY).orThrow();
        Inbox.drain(room.house());

        assertThat(inbox.lines(lot))
                .endsWith(
                        "BID_PLACED A 95.00",
                        "CLOSED SOLD",
                        "SOLD A 100.00",
                        "SOLD A 95.00",
                        "SALE_VOIDED A 100.00",
                        "SALE_VOIDED A 95.00");
        assertThat(lot.view().outcome()).contains(Outcome.SALE_VOIDED);
    }
}
