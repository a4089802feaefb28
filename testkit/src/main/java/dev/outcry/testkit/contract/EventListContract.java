package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Inbox.drain;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.BuyNow;
import dev.outcry.PaymentReference;
import dev.outcry.Relist;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.events.Event;
import dev.outcry.events.PublicEvent;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The whole list of events for each kind of life that an auction can have. */
interface EventListContract {
    @Test
    default void aProxyAuctionTellsOfEveryBidAndOfOneSale(Saleroom room) {
        Inbox inbox = Inbox.in(room, "all");
        Lot lot =
                room.create(proxy("10").reserve(usd("60")).seller(user("sam"))).after("A 50", "B 20", "A 55", "B 70");
        room.advance(ofHours(1));
        room.admin().settle(lot.id(), B, OPERATOR, WHY).orThrow();
        drain(room.house());

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CREATED",
                        "STARTED",
                        "BID_PLACED A 50.00",
                        "BID_PLACED B 20.00",
                        "BID_PLACED A 55.00",
                        "BID_PLACED B 70.00",
                        "OUTBID A",
                        "RESERVE_MET",
                        "CLOSED SOLD",
                        "SOLD B 60.00",
                        "SALE_SETTLED B 60.00");
        assertThat(inbox.of(lot))
                .extracting(Event::sequence)
                .containsExactly(10L, 20L, 30L, 40L, 50L, 60L, 61L, 62L, 70L, 80L, 90L);
        Event.Sold sold = (Event.Sold) inbox.of(lot).get(9);
        assertThat(sold.seller()).contains(user("sam"));
        assertThat(sold.at()).isEqualTo(Saleroom.START.plus(ofHours(1)));
        assertThat(sold.listing()).isEqualTo(lot.view().listing());
    }

    @Test
    default void thePublicHearsOfNeitherAHiddenRaiseNorASettlement(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 50", "A 55", "B 70");
        room.advance(ofHours(1));
        room.admin().settle(lot.id(), B, OPERATOR, WHY).orThrow();

        List<PublicEvent> events = room.house().events().replay(lot.id(), 0, 100);

        assertThat(events)
                .extracting(event -> event.type() + " " + event.listing().price())
                .containsExactly(
                        "CREATED 10.00 USD",
                        "STARTED 10.00 USD",
                        "BID_PLACED 10.00 USD",
                        "BID_PLACED 56.00 USD",
                        "OUTBID 56.00 USD",
                        "CLOSED 56.00 USD",
                        "SOLD 56.00 USD");
        assertThat(events.get(3).nextValidBid()).contains(usd("57"));
        assertThat(events.stream().flatMap(event -> event.bids().stream()))
                .containsExactlyInAnyOrderElementsOf(lot.history());
    }

    @Test
    default void everyChangeOfTimeIsTold(Saleroom room) {
        Inbox inbox = Inbox.in(room, "all");
        Lot lot = room.create(standard("10", "1")
                .startsAt(Saleroom.START.plus(ofHours(1)))
                .softClose(SoftClose.addingToEnd(ofMinutes(2), ofMinutes(2))));
        room.advance(ofMinutes(119));
        lot.accept("A 10");
        room.admin().pause(lot.id(), OPERATOR, WHY).orThrow();
        room.advance(ofMinutes(10));
        room.admin().resume(lot.id(), OPERATOR, WHY).orThrow();
        room.admin()
                .moveEnd(lot.id(), Saleroom.START.plus(ofHours(3)), OPERATOR, WHY)
                .orThrow();
        room.admin().cancel(lot.id(), OPERATOR, WHY).orThrow();
        drain(room.house());

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CREATED",
                        "STARTED",
                        "BID_PLACED A 10.00",
                        "EXTENDED",
                        "PAUSED",
                        "RESUMED",
                        "END_MOVED",
                        "CLOSED CANCELLED");
        assertThat(inbox.of(lot))
                .extracting(event -> Duration.between(
                                Saleroom.START, event.listing().endsAt())
                        .toMinutes())
                .containsExactly(120L, 120L, 122L, 122L, 122L, 132L, 180L, 129L);
    }

    @Test
    default void aSealedAuctionTellsNobodyThatTheyAreOutbid(Saleroom room) {
        Inbox inbox = Inbox.in(room, "all");
        Lot lot = room.create(sealed("10").secondPrice().reserve(usd("30"))).after("A 50", "B 70");
        room.advance(ofHours(1));

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CREATED",
                        "STARTED",
                        "BID_PLACED A 50.00",
                        "BID_PLACED B 70.00",
                        "CLOSED SOLD",
                        "SOLD B 50.00");
    }

    @Test
    default void aPurchaseIsOneSale(Saleroom room) {
        Inbox inbox = Inbox.in(room, "all");
        Lot lot = room.create(proxy("10").buyNow(usd("100"), BuyNow.Until.PRICE_REACHED))
                .after("A 20");
        lot.accept(lot.purchase("B", "100"));
        room.advance(ofHours(2));

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CREATED",
                        "STARTED",
                        "BID_PLACED A 20.00",
                        "BID_PLACED B 100.00",
                        "OUTBID A",
                        "CLOSED SOLD",
                        "SOLD B 100.00");
    }

    @Test
    default void anEarlyEndIsOneSale(Saleroom room) {
        Inbox inbox = Inbox.in(room, "all");
        Lot lot = room.create(standard("100", "5").reverse()).after("A 90");
        room.admin().endNow(lot.id(), OPERATOR, WHY).orThrow();
        room.admin().endNow(lot.id(), OPERATOR, WHY).orThrow();
        room.advance(ofHours(2));

        assertThat(inbox.lines(lot))
                .containsExactly("CREATED", "STARTED", "BID_PLACED A 90.00", "CLOSED SOLD", "SOLD A 90.00");
    }

    @Test
    default void anAcceptedOfferIsOneSaleAfterTheVoidedOne(Saleroom room) {
        Lot lot = room.create(standard("10", "1")).after("D 10", "C 20", "B 30", "A 40");
        Inbox inbox = Inbox.in(room, "all");
        Runnable offer = () -> room.admin()
                .offerSecondChance(lot.id(), ofDays(1), OPERATOR, WHY)
                .orThrow();
        room.advance(ofHours(1));
        room.admin().voidSale(lot.id(), A, OPERATOR, WHY).orThrow();
        offer.run();
        room.house().asBidder(B).declineOffer(lot.id()).orThrow();
        offer.run();
        room.advance(ofDays(1));
        offer.run();
        room.house().asBidder(user("D")).acceptOffer(lot.id()).orThrow();
        drain(room.house());

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CLOSED SOLD",
                        "SOLD A 40.00",
                        "SALE_VOIDED A 40.00",
                        "OFFER_MADE B 30.00",
                        "OFFER_DECLINED B",
                        "OFFER_MADE C 20.00",
                        "OFFER_EXPIRED C",
                        "OFFER_MADE D 10.00",
                        "OFFER_ACCEPTED D",
                        "SOLD D 10.00");
    }

    @Test
    default void aRelistGoesOnInTheSameSequenceWithANewRound(Saleroom room) {
        Inbox inbox = Inbox.in(room, "all");
        Lot lot = room.create(
                        proxy("10").reserve(usd("50")).relist(Relist.upTo(2).after(ofHours(1))))
                .after("A 20");
        room.advance(ofHours(3));
        room.admin().cancel(lot.id(), OPERATOR, WHY).orThrow();
        drain(room.house());

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CREATED",
                        "STARTED",
                        "BID_PLACED A 20.00",
                        "CLOSED RESERVE_NOT_MET",
                        "RELISTED",
                        "STARTED",
                        "CLOSED NO_BIDS",
                        "RELIST_CANCELLED");
        assertThat(inbox.of(lot)).extracting(Event::round).containsExactly(1, 1, 1, 1, 2, 2, 2, 2);
        assertThat(inbox.of(lot)).extracting(Event::sequence).isSorted().doesNotHaveDuplicates();
    }

    @Test
    default void aCorrectionTellsWhoLeadsAfterIt(Saleroom room) {
        Lot lot = room.create(proxy("10").retractionCutoff(ofMinutes(1))).after("A 20", "B 30");
        long voided = lot.accept("C 40").entry();
        long retracted = lot.accept("D 50").entry();
        Inbox inbox = Inbox.in(room, "all");
        room.house().asBidder(user("D")).retract(lot.id(), retracted).orThrow();
        room.admin().voidBid(lot.id(), voided, OPERATOR, WHY).orThrow();
        room.admin().removeBidder(lot.id(), B, OPERATOR, WHY).orThrow();
        drain(room.house());

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "BID_RETRACTED D",
                        "CORRECTED C",
                        "BID_VOIDED C",
                        "CORRECTED B",
                        "BIDDER_REMOVED B",
                        "CORRECTED A");
    }

    @Test
    default void revisionsAndDepositsAreTold(Saleroom room) {
        Inbox inbox = Inbox.in(room, "all");
        Terms.Builder terms = proxy("10").reserve(usd("90")).deposit(usd("5")).maximumMayBeLowered();
        Lot lot = room.create(terms);
        room.admin()
                .revise(lot.id(), terms.startPrice(usd("12")).build(), OPERATOR, WHY)
                .orThrow();
        room.house()
                .bidders()
                .recordDeposit(lot.id(), A, new PaymentReference("pay-a"))
                .orThrow();
        room.house()
                .bidders()
                .recordDeposit(lot.id(), B, new PaymentReference("pay-b"))
                .orThrow();
        lot.accept("A 80");
        room.house().asBidder(A).lowerMaximum(lot.id(), usd("70")).orThrow();
        room.admin().lowerReserve(lot.id(), usd("60"), OPERATOR, WHY).orThrow();
        room.advance(ofHours(1));

        assertThat(inbox.lines(lot))
                .containsExactly(
                        "CREATED",
                        "STARTED",
                        "TERMS_REVISED",
                        "BID_PLACED A 80.00",
                        "MAXIMUM_LOWERED A",
                        "RESERVE_LOWERED",
                        "RESERVE_MET",
                        "CLOSED SOLD",
                        "SOLD A 60.00",
                        "DEPOSIT_APPLIED A 5.00 pay-a",
                        "DEPOSIT_REFUNDED B 5.00 pay-b");
    }
}
