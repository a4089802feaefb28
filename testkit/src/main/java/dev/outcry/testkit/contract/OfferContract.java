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
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ActionResult;
import dev.outcry.Offer;
import dev.outcry.Reason;
import dev.outcry.Relist;
import org.junit.jupiter.api.Test;

/** Voided sales and second-chance offers. */
interface OfferContract {
    @Test
    default void aVoidedSaleIsOfferedToTheNextBidderAtTheirOwnBestBid(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("B 40", "A 90");
        room.advance(ofHours(1));

        assertThat(room.admin().voidSale(lot.id(), A, OPERATOR, WHY)).isDone();
        assertThat(offerOn(room, lot)).isDone();
        assertThat(lot.sales()).isEmpty();
        assertThat(room.house().view(lot.id(), B).orElseThrow().offer())
                .contains(new Offer(B, usd("40"), room.clock().instant().plus(ofDays(1))));

        assertThat(room.house().asBidder(A).acceptOffer(lot.id())).isRefused(Reason.NO_OFFER);
        assertThat(room.house().asBidder(B).acceptOffer(lot.id())).isDone();
        assertThat(room.house().asBidder(B).acceptOffer(lot.id())).changedNothing();
        assertThat(lot.sales()).containsExactly("B at 40.00");
    }

    @Test
    default void anOfferMovesOnOnlyOnceItIsDeclinedOrHasExpired(Saleroom room) {
        Lot lot = room.create(proxy("10").reserve(usd("100"))).after("B 40", "A 90");
        room.advance(ofHours(1));

        assertThat(offerOn(room, lot)).isDone();
        assertThat(offerOn(room, lot)).changedNothing();
        assertThat(room.house().asBidder(A).declineOffer(lot.id())).isDone();
        assertThat(offerOn(room, lot)).isDone();
        assertThat(lot.detail().offer().map(Offer::bidder)).contains(B);
        room.advance(ofDays(1));

        assertThat(room.house().asBidder(B).acceptOffer(lot.id())).isRefused(Reason.NO_OFFER);
        assertThat(offerOn(room, lot)).isRefused(Reason.NO_NEXT_BIDDER);
        assertThat(lot.sales()).isEmpty();
    }

    @Test
    default void aLotIsNeverSoldTwice(Saleroom room) {
        Lot lot = room.create(
                        proxy("10").reserve(usd("100")).relist(Relist.upTo(1).after(ofHours(1))))
                .after("B 40", "A 90");
        room.advance(ofHours(1));
        offerOn(room, lot).orThrow();
        room.advance(ofHours(2));
        assertThat(room.admin().relist(lot.id(), OPERATOR, WHY)).isRefused(Reason.OFFER_OPEN);

        room.house().asBidder(A).acceptOffer(lot.id()).orThrow();
        room.advance(ofDays(7));

        assertThat(offerOn(room, lot)).isRefused(Reason.ALREADY_SOLD);
        assertThat(lot.view().round()).isEqualTo(1);
        assertThat(lot.sales()).containsExactly("A at 90.00");
    }

    @Test
    default void aSettledSaleCannotBeVoided(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 20");
        room.advance(ofHours(1));
        room.admin().settle(lot.id(), A, OPERATOR, WHY).orThrow();

        assertThat(room.admin().voidSale(lot.id(), A, OPERATOR, WHY)).isRefused(Reason.ALREADY_SETTLED);
    }

    private static ActionResult offerOn(Saleroom room, Lot lot) {
        return room.admin().offerSecondChance(lot.id(), ofDays(1), OPERATOR, WHY);
    }
}
