package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionView;
import dev.outcry.EntryKind;
import dev.outcry.Offer;
import dev.outcry.Reason;
import dev.outcry.Relist;
import dev.outcry.Terms;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class SecondChanceTest {
    private static final Command OFFER = new Command.MakeOffer(ofSeconds(60));

    private final Terms.Builder terms = proxy("10").reserve(money("100"));
    private final Lot unsold = Lot.of(terms).bids("B 30, A 80").closed();

    @Test
    void afterAMissedReserveTheBestBidderAloneSeesAnOfferAtTheirOwnBid() {
        AuctionView before = unsold.view();

        unsold.then(OFFER);

        assertThat(unsold.viewOf("A").offer()).contains(new Offer(user("A"), money("80"), END.plusSeconds(60)));
        assertThat(unsold.viewOf("B").offer()).isEmpty();
        assertThat(unsold.view()).isEqualTo(before);
    }

    @Test
    void anAcceptedOfferSellsTheLotOnce() {
        unsold.then(OFFER).then(accept("A"));

        assertThat(unsold.answer(accept("A"))).isEqualTo("unchanged");
        assertThat(unsold.answer(accept("B"))).isEqualTo("NO_OFFER");
        assertThat(unsold.answer(OFFER)).isEqualTo("ALREADY_SOLD");
        assertThat(unsold.outcome()).isEqualTo("sold to A at 80");
    }

    @Test
    void eachBidderHasOneChanceInTheOrderOfTheirBids() {
        Command decline = new Command.DeclineOffer(user("A"));
        unsold.then(OFFER).then(decline);

        assertThat(unsold.answer(decline)).isEqualTo("unchanged");
        assertThat(unsold.answer(accept("A"))).isEqualTo("NO_OFFER");
        assertThat(unsold.then(OFFER).then(new Command.DeclineOffer(user("B"))).answer(OFFER))
                .isEqualTo("NO_NEXT_BIDDER");
        assertThat(unsold.entries(EntryKind.OFFER_MADE)).containsExactly("OFFER_MADE A", "OFFER_MADE B");
    }

    @Test
    void anOfferExpiresWithoutACloser() {
        unsold.then(OFFER).at(END.plusSeconds(60));

        assertThat(unsold.viewOf("A").offer()).isEmpty();
        assertThat(unsold.answer(accept("A"))).isEqualTo("NO_OFFER");
    }

    @Test
    void afterAVoidedSaleTheOfferPassesOverTheDefaulterAndRemovedBidders() {
        Lot lot = Lot.of(proxy("10"))
                .bids("B 30, S 50, A 80")
                .then(new Command.RemoveBidder(user("S")))
                .closed();

        lot.then(new Command.VoidSale(user("A"))).then(OFFER).then(accept("B"));

        assertThat(lot.outcome()).isEqualTo("sold to B at 30");
    }

    @Test
    void acceptingNeedsTheBiddersClearance() {
        unsold.then(OFFER);

        assertThat(unsold.answer(accept("A", new Clearance(Optional.of(Reason.BLOCKED), OptionalLong.empty()))))
                .isEqualTo("BLOCKED");
        assertThat(unsold.answer(accept("A", new Clearance(Optional.empty(), OptionalLong.of(79_99)))))
                .isEqualTo("OVER_LIMIT");
    }

    @Test
    void aLiveOrCancelledLotIsNotOffered() {
        Lot lot = Lot.of(terms).bids("A 80");

        assertThat(lot.answer(OFFER)).isEqualTo("NOT_CLOSED");
        assertThat(lot.then(new Command.Cancel()).answer(OFFER)).isEqualTo("CANCELLED");
    }

    @Test
    void aRelistWaitsForAnOpenOffer() {
        Lot lot = Lot.of(terms.relist(Relist.upTo(1).after(ofSeconds(10))))
                .bids("A 80")
                .closed()
                .then(OFFER);

        assertThat(lot.answer(new Command.StartRound(Optional.empty()))).isEqualTo("OFFER_OPEN");
        assertThat(lot.advancedTo(END.plusSeconds(59)).view().round()).isEqualTo(1);
        assertThat(lot.advancedTo(END.plusSeconds(60)).view().round()).isEqualTo(2);
    }

    @Test
    void anAcceptedOfferCallsOffTheRelist() {
        Lot lot = Lot.of(terms.relist(Relist.upTo(1).after(ofSeconds(10))))
                .bids("A 80")
                .closed();

        assertThat(lot.then(OFFER)
                        .then(accept("A"))
                        .advancedTo(END.plus(ofDays(1)))
                        .outcome())
                .isEqualTo("sold to A at 80");
    }

    private static Command accept(String bidder) {
        return accept(bidder, Clearance.FREE);
    }

    private static Command accept(String bidder, Clearance clearance) {
        return new Command.AcceptOffer(user(bidder), clearance);
    }
}
