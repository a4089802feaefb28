package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.sealed;
import static dev.outcry.rules.Lot.user;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionView;
import dev.outcry.Outcome;
import dev.outcry.Percent;
import dev.outcry.Position;
import dev.outcry.Relist;
import dev.outcry.Terms;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RelistingTest {
    private static final Command AGAIN = new Command.StartRound(Optional.empty());

    @Test
    void anUnsoldLotStartsAnEmptyRoundAfterTheDelayWithItsPricesCut() {
        Relist rule = Relist.upTo(1).after(ofSeconds(60)).cutting(Percent.of(10), Percent.of(25));
        Lot lot = Lot.of(proxy("10").reserve(money("100")).relist(rule)).bids("A 50");

        assertThat(lot.advancedTo(END.plusSeconds(59)).outcome()).isEqualTo("RESERVE_NOT_MET");
        AuctionView view = lot.advancedTo(END.plusSeconds(60)).view();

        assertThat(view.round()).isEqualTo(2);
        assertThat(view.bidCount()).isZero();
        assertThat(view.nextValidBid()).contains(money("9"));
        assertThat(lot.secondsLeft()).isEqualTo(LENGTH.toSeconds());
        assertThat(lot.viewOf("A").position()).isEqualTo(Position.NOT_BIDDING);
        assertThat(lot.bids("B 80").lead()).isEqualTo("B at 75, reserve met");
    }

    @Test
    void aCutRaisesTheCeilingOfAReverseAuction() {
        Lot lot = Lot.of(proxy("100").reverse().relist(Relist.upTo(1).cutting(Percent.of(10), Percent.of(0))));

        assertThat(lot.closed().view().startPrice()).isEqualTo(money("110"));
    }

    @Test
    void aFullCutLeavesOneMinorUnit() {
        Lot lot = Lot.of(proxy("100").relist(Relist.upTo(1).cutting(Percent.of(100), Percent.of(0))));

        assertThat(lot.closed().view().startPrice()).isEqualTo(money("0.01"));
    }

    @Test
    void relistsStopAtTheirNumber() {
        Lot lot = Lot.of(proxy("10").relist(Relist.upTo(2))).closed().closed().closed();

        assertThat(lot.view().round()).isEqualTo(3);
        assertThat(lot.head().isFinished()).isTrue();
    }

    @Test
    void onlyTheNamedOutcomesRelist() {
        Terms terms =
                proxy("10").relist(Relist.upTo(1).when(Outcome.SALE_VOIDED)).build();
        Lot unpaid = Lot.of(terms).bids("A 10").closed().then(new Command.VoidSale(user("A")));

        assertThat(Lot.of(terms).closed().outcome()).isEqualTo("NO_BIDS");
        assertThat(unpaid.advancedTo(END).view().round()).isEqualTo(2);
    }

    @Test
    void aLotThatAnOperatorEndedDoesNotRelistByRule() {
        Lot lot = Lot.of(proxy("10").relist(Relist.upTo(1))).then(new Command.EndNow());

        assertThat(lot.advancedTo(END).outcome()).isEqualTo("NO_BIDS");
    }

    @Test
    void cancellingBetweenRoundsStopsTheRelist() {
        Lot lot = Lot.of(proxy("10").relist(Relist.upTo(1).after(ofSeconds(60))))
                .closed()
                .then(new Command.Cancel());

        assertThat(lot.advancedTo(END.plusSeconds(60)).view().round()).isEqualTo(1);
    }

    @Test
    void aRelistByHandNeedsAClosedUnsoldLotAndTheSameKindOfAuction() {
        Lot unsold = Lot.of(proxy("10")).closed();

        assertThat(Lot.of(proxy("10")).answer(AGAIN)).isEqualTo("NOT_CLOSED");
        assertThat(Lot.of(proxy("10")).bids("A 10").closed().answer(AGAIN)).isEqualTo("ALREADY_SOLD");
        assertThat(unsold.answer(under(sealed("10")))).isEqualTo("TERM_IS_FIXED");
        assertThat(unsold.answer(under(proxy("5").endsAt(END)))).isEqualTo("END_TOO_EARLY");
        assertThat(unsold.then(under(proxy("5"))).bids("A 7").lead()).isEqualTo("A at 5");
    }

    @Test
    void aCorrectionInALaterRoundReplaysOnlyThatRound() {
        Lot lot = Lot.of(proxy("10").reserve(money("100")))
                .bids("A 90")
                .closed()
                .then(AGAIN)
                .bids("B 20, C 30");

        assertThat(lot.answer(new Command.VoidBid(lot.entryOfBid(1)))).isEqualTo("UNKNOWN_BID");
        assertThat(lot.then(new Command.RemoveBidder(user("C"))).lead()).isEqualTo("B at 10, reserve not met");
    }

    @Test
    void aRemovedBidderStaysBarredInLaterRounds() {
        Lot lot = Lot.of(proxy("10"))
                .bids("S 10")
                .then(new Command.RemoveBidder(user("S")))
                .closed()
                .then(AGAIN);

        assertThat(lot.bid("S 10")).isEqualTo("REMOVED");
    }

    private static Command under(Terms.Builder terms) {
        return new Command.StartRound(Optional.of(terms.build()));
    }
}
