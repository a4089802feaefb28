package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.outcry.AuctionId;
import dev.outcry.BuyNow;
import dev.outcry.EntryKind;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.OwnRaise;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The bidding rules, case by case, through a house and a store. */
interface BiddingContract {
    @TestFactory
    default Stream<DynamicTest> openBidsGiveTheLeaderAndThePrice(Saleroom room) {
        return Stream.of(
                leads(room, proxy("10"), "A at 10.00", "A 50", "A 60"),
                leads(room, proxy("10"), "B at 12.50", "A 12", "B 15"),
                leads(room, proxy("10"), "A at 20.00", "A 20", "B 20"),
                leads(room, proxy("10"), "B at 20.01", "A 20", "B 20.01"),
                leads(room, proxy("10"), "A at 102.50", "A 500", "B 100"),
                leads(room, proxy("10"), "A at 100.99", "A 500", "B 99.99"),
                leads(room, proxy("10"), "B at 70.00", "A 50", "B =70"),
                leads(room, proxy("100"), "A at 111.00", "A 111", "B 110", "A 150"),
                leads(room, proxy("100").ownRaise(OwnRaise.COMPLETES_STEP), "A at 112.50", "A 111", "B 110", "A 150"),
                leads(room, proxy("1").reserve(usd("100")), "A at 1.00", "A 75"),
                leads(room, proxy("1").reserve(usd("100")), "A at 100.00", "A 60", "A 120"),
                leads(room, proxy("1").reserve(usd("100")), "B at 100.00", "A 60", "B 100"),
                leads(room, standard("100", "1000"), "A at 100.00", "A =100"),
                leads(room, standard("0.55", "0.05"), "B at 0.60", "A =0.55", "B =0.60"),
                leads(room, standard("99", "1").reserve(usd("100")), "A at 100.00", "A =99.50", "A =100"),
                leads(
                        room,
                        proxy("100").reverse().increments(Increments.fixed(usd("5"))),
                        "A at 75.00",
                        "A 60",
                        "B 80"));
    }

    @TestFactory
    default Stream<DynamicTest> theBestSealedBidWinsAtTheClose(Saleroom room) {
        return Stream.of(
                sells(room, sealed("10"), "A at 50.00", "A 50", "C 45", "B 70", "B 40"),
                sells(room, sealed("10").secondPrice(), "A at 45.00", "A 50", "C 45", "B 70", "B 40"),
                sells(room, sealed("10"), "A at 50.00", "A 50", "B 50"),
                sells(room, sealed("10"), "B at 50.00", "A 50", "B 50", "A 50"),
                sells(room, sealed("10").secondPrice().reserve(usd("48")), "A at 48.00", "A 50", "B 45"),
                sells(room, sealed("100").reverse().secondPrice(), "B at 80.00", "A 80", "B 60"));
    }

    @Test
    default void aBidThatFallsShortIsToldTheNextValidAmount(Saleroom room) {
        Terms.Builder yen = Terms.standard(Money.of("9", "JPY"))
                .increments(Increments.percent(10))
                .runsFor(ofHours(1));

        assertThat(room.create(proxy("10")).after("A 20").place("B 10.49"))
                .isRefused(Reason.TOO_LOW)
                .hasNextValid(usd("10.50"));
        assertThat(room.create(standard("85", "10")).after("A =85").place("B =90"))
                .hasNextValid(usd("95"));
        assertThat(room.create(yen).after("A =9 JPY").place("B =9 JPY")).hasNextValid(Money.of("10", "JPY"));
    }

    @Test
    default void theLeaderCannotOutbidThemselves(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 50");

        assertThat(lot.place("A 40")).isRefused(Reason.ALREADY_LEADING);
        assertThat(room.house().view(lot.id(), A).orElseThrow().ownBid()).contains(usd("50"));
        assertThat(room.create(standard("10", "1")).after("A =10").place("A =20"))
                .isRefused(Reason.ALREADY_LEADING);
    }

    @Test
    default void theFloorIsTheLastValidReverseBid(Saleroom room) {
        Lot lot = room.create(standard("50", "50").reverse().floor(usd("1"))).after("A =50", "B =1");

        assertThat(lot.place("C =1")).isRefused(Reason.TOO_HIGH);
        assertThat(lot.lead()).isEqualTo("B at 1.00");
    }

    @Test
    default void refusalsComeInThePromisedOrderAndStoreNothing(Saleroom room) {
        Lot lot = room.create(proxy("10").seller(user("S")).startsAt(Saleroom.START.plusSeconds(60)));

        assertThat(room.lot(AuctionId.of("unknown")).place("S 1 EUR")).isRefused(Reason.UNKNOWN_AUCTION);
        assertThat(lot.place("S 1 EUR")).isRefused(Reason.OWN_AUCTION);
        assertThat(lot.place("A 1 EUR")).isRefused(Reason.NOT_STARTED);
        room.advance(ofSeconds(60));
        assertThat(lot.place("A 1 EUR")).isRefused(Reason.WRONG_CURRENCY);
        assertThat(lot.place("A 1")).isRefused(Reason.TOO_LOW);

        assertThat(lot.timeline())
                .extracting(TimelineEntry::kind)
                .containsExactly(EntryKind.CREATED, EntryKind.STARTED);
        assertThat(lot.detail().bidders()).isEmpty();
    }

    @Test
    default void eachBidderIsToldWhereTheyStand(Saleroom room) {
        Lot lot = room.create(proxy("10"));

        assertThat(lot.place("A 50")).isAcceptedAs(Position.WINNING);
        assertThat(lot.place("B 20")).isAcceptedAs(Position.OUTBID);
        room.advance(ofHours(1));

        assertThat(Stream.of(A, B, C)
                        .map(bidder -> room.house()
                                .view(lot.id(), bidder)
                                .orElseThrow()
                                .position()))
                .containsExactly(Position.WON, Position.NOT_WON, Position.NOT_BIDDING);
    }

    @Test
    default void buyNowGoesWithTheFirstBidOrOnceTheReserveIsMet(Saleroom room) {
        Lot plain = room.create(proxy("10").buyNow(usd("200"))).after("A 20");
        Lot reserved =
                room.create(proxy("10").reserve(usd("100")).buyNow(usd("200"))).after("A 20");

        assertThat(room.house().place(plain.purchase("B", "200"))).isRefused(Reason.BUY_NOW_UNAVAILABLE);
        assertThat(room.house().place(reserved.purchase("B", "199"))).isRefused(Reason.BUY_NOW_PRICE_DIFFERS);
        assertThat(room.house().place(reserved.purchase("B", "200"))).isAcceptedAs(Position.WON);
        assertThat(reserved.sales()).containsExactly("B at 200.00");
    }

    @Test
    default void aBuyerBeatsAHigherHiddenMaximumWhereBuyNowStays(Saleroom room) {
        Lot lot = room.create(proxy("10").buyNow(usd("200"), BuyNow.Until.PRICE_REACHED))
                .after("A 500");

        lot.accept(lot.purchase("B", "200"));

        assertThat(lot.sales()).containsExactly("B at 200.00");
    }

    private static DynamicTest leads(Saleroom room, Terms.Builder terms, String lead, String... bids) {
        return dynamicTest(
                String.join(", ", bids) + ": " + lead,
                () -> assertThat(room.create(terms).after(bids).lead()).isEqualTo(lead));
    }

    private static DynamicTest sells(Saleroom room, Terms.Builder terms, String sale, String... bids) {
        return dynamicTest(String.join(", ", bids) + ": " + sale, () -> {
            Lot lot = room.create(terms).after(bids);
            assertThat(lot.lead()).isEqualTo("no price");

            room.advance(ofHours(1));

            assertThat(lot.sales()).containsExactly(sale);
        });
    }
}
