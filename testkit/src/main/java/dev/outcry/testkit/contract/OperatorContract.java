package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.Award;
import dev.outcry.EntryKind;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.Relist;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import dev.outcry.house.Admin;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** An operator's actions: each is logged, safe to repeat, and refused where it does not fit. */
interface OperatorContract {
    @Test
    default void everyActionIsLoggedWithWhoAndWhyAndItsRepeatLogsNothing(Saleroom room) {
        Lot lot = room.create(proxy("10").reserve(usd("100")));
        Admin admin = room.admin();
        AuctionId id = lot.id();
        Terms revised = proxy("20").reserve(usd("100")).build();

        once(lot, EntryKind.TERMS_REVISED, why -> admin.revise(id, revised, OPERATOR, why));
        long entry = lot.after("A 90", "B 30").accept("C 40").entry();
        once(lot, EntryKind.PAUSED, why -> admin.pause(id, OPERATOR, why));
        once(lot, EntryKind.RESUMED, why -> admin.resume(id, OPERATOR, why));
        once(lot, EntryKind.END_MOVED, why -> admin.moveEnd(id, Saleroom.START.plus(ofDays(1)), OPERATOR, why));
        once(lot, EntryKind.BID_VOIDED, why -> admin.voidBid(id, entry, OPERATOR, why));
        once(lot, EntryKind.BIDDER_REMOVED, why -> admin.removeBidder(id, B, OPERATOR, why));
        once(lot, EntryKind.RESERVE_LOWERED, why -> admin.lowerReserve(id, usd("80"), OPERATOR, why));
        once(lot, EntryKind.CLOSED, why -> admin.endNow(id, OPERATOR, why));
        once(lot, EntryKind.SALE_SETTLED, why -> admin.settle(id, A, OPERATOR, why));

        assertThat(lot.detail().awards()).containsExactly(new Award(A, usd("80"), 1, true));
    }

    @Test
    default void anActionThatDoesNotFitIsRefusedAndChangesNothing(Saleroom room) {
        Lot lot = room.create(proxy("10").reserve(usd("15"))).after("A 20");
        List<TimelineEntry> before = lot.timeline();
        Admin admin = room.admin();

        assertThat(admin.pause(AuctionId.of("unknown"), OPERATOR, WHY)).isRefused(Reason.UNKNOWN_AUCTION);
        assertThat(admin.revise(lot.id(), proxy("5").build(), OPERATOR, WHY)).isRefused(Reason.HAS_BIDS);
        assertThat(admin.lowerReserve(lot.id(), usd("12"), OPERATOR, WHY)).isRefused(Reason.RESERVE_ALREADY_MET);
        assertThat(admin.moveEnd(lot.id(), Saleroom.START, OPERATOR, WHY)).isRefused(Reason.END_TOO_EARLY);
        assertThat(admin.voidBid(lot.id(), 1, OPERATOR, WHY)).isRefused(Reason.UNKNOWN_BID);
        assertThat(admin.settle(lot.id(), A, OPERATOR, WHY)).isRefused(Reason.NO_SUCH_SALE);
        assertThat(admin.offerSecondChance(lot.id(), ofDays(1), OPERATOR, WHY)).isRefused(Reason.NOT_CLOSED);

        assertThat(lot.timeline()).isEqualTo(before);
    }

    @Test
    default void aCancelledAuctionSellsNothingAndIsNotRelisted(Saleroom room) {
        Lot lot = room.create(proxy("10").relist(Relist.upTo(1))).after("A 20");

        once(lot, EntryKind.CLOSED, why -> room.admin().cancel(lot.id(), OPERATOR, why));
        room.advance(ofDays(1));

        assertThat(lot.view().outcome()).contains(Outcome.CANCELLED);
        assertThat(lot.sales()).isEmpty();
        assertThat(lot.place("B 30")).isRefused(Reason.ENDED);
    }

    @Test
    default void movingManyEndsAfterAnOutageRevivesTheOverdueAndLeavesTheClosed(Saleroom room) {
        Lot closed = room.create(proxy("10").runsFor(ofMinutes(1)));
        Lot overdue = room.create(proxy("10")).after("A 20");
        room.advance(ofMinutes(1));
        room.clock().advance(ofHours(5));
        Instant end = room.clock().instant().plus(ofHours(2));

        Map<AuctionId, ActionResult> results =
                room.admin().moveEnds(List.of(closed.id(), overdue.id()), end, OPERATOR, WHY);

        assertThat(requireNonNull(results.get(closed.id()))).isRefused(Reason.ENDED);
        assertThat(requireNonNull(results.get(overdue.id()))).isDone();
        assertThat(room.house().runDue()).contains(end);
        assertThat(overdue.place("B 30")).isAccepted();
    }

    private static void once(Lot lot, EntryKind logged, Function<String, ActionResult> action) {
        String why = "the reason for " + logged;
        assertThat(action.apply(why)).isDone();
        assertThat(action.apply("a repeat")).changedNothing();
        assertThat(lot.entries(logged))
                .extracting(TimelineEntry::audit)
                .containsExactly(Optional.of(new Audit(OPERATOR, why)));
    }
}
