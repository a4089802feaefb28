package dev.outcry.rules;

import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.sealed;
import static dev.outcry.rules.Lot.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Reason;
import dev.outcry.RequestId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private static final Clearance BLOCKED = new Clearance(Optional.of(Reason.BLOCKED), OptionalLong.empty());

    @Test
    void refusalsComeInThePromisedOrder() {
        Lot lot = Lot.of(proxy("10").seller(user("sam"))).then(new Command.Pause());
        Bid astray = Bid.of(AuctionId.of("other"), user("sam"), money("1 EUR"), RequestId.of("r"));

        assertThat(lot.answer(new Command.Place(astray, BLOCKED))).isEqualTo("UNKNOWN_AUCTION");
        assertThat(lot.bid("sam 1 EUR")).isEqualTo("OWN_AUCTION");
        assertThat(lot.bid("A 1 EUR", BLOCKED)).isEqualTo("BLOCKED");
        assertThat(lot.bid("A 1 EUR")).isEqualTo("PAUSED");
        assertThat(lot.then(new Command.Resume()).bid("A 1 EUR")).isEqualTo("WRONG_CURRENCY");
        assertThat(lot.bid("A 1")).isEqualTo("TOO_LOW, next valid 10");
    }

    @Test
    void aLimitIsCheckedAtTheFullAmountWhetherOrNotTheBidWouldLead() {
        Clearance upToFifty = new Clearance(Optional.empty(), OptionalLong.of(50_00));

        assertThat(Lot.of(proxy("10")).bids("A 20").bid("B 50.01", upToFifty)).isEqualTo("OVER_LIMIT");
        assertThat(Lot.of(proxy("10")).bids("A 90").bid("B 50.01", upToFifty)).isEqualTo("OVER_LIMIT");
        assertThat(Lot.of(proxy("10")).bid("B 50", upToFifty)).isEqualTo("done");
    }

    @Test
    void exposureIsTheLeadersMaximumThenThePriceUntilTheSaleIsSettled() {
        Lot lot = Lot.of(proxy("10")).bids("A 50, B 30");

        assertThat(exposures(lot)).containsExactly(50_00L, 0L);
        assertThat(exposures(lot.closed())).containsExactly(31_00L, 0L);
        assertThat(exposures(lot.then(new Command.Settle(user("A"))))).containsExactly(0L, 0L);
    }

    @Test
    void everySealedBidIsExposureAndNoReverseBidIs() {
        assertThat(exposures(Lot.of(sealed("10")).bids("A 50, B 30"))).containsExactly(50_00L, 30_00L);
        assertThat(exposures(Lot.of(proxy("90").reverse()).bids("A 50"))).containsExactly(0L);
    }

    @Test
    void onlyTheInvitedBidAndAWithdrawalLeavesTheirBidsStanding() {
        Lot lot = Lot.of(proxy("10").invitationOnly());
        assertThat(lot.bid("A 20")).isEqualTo("NOT_INVITED");

        lot.then(invite("A", true)).bids("A 20").then(invite("A", false));

        assertThat(lot.bid("A 30")).isEqualTo("NOT_INVITED");
        assertThat(lot.closed().outcome()).isEqualTo("sold to A at 10");
    }

    @Test
    void invitingAndWithdrawingAreSafeToRepeat() {
        Lot lot = Lot.of(proxy("10").invitationOnly()).then(invite("A", true));

        assertThat(lot.answer(invite("A", true))).isEqualTo("unchanged");
        assertThat(lot.answer(invite("B", false))).isEqualTo("unchanged");
    }

    @Test
    void anInvitationThatCouldNotBeUsedIsRefused() {
        Lot lot = Lot.of(proxy("10").seller(user("sam")).invitationOnly()).then(new Command.RemoveBidder(user("S")));

        assertThat(lot.answer(invite("sam", true))).isEqualTo("OWN_AUCTION");
        assertThat(lot.answer(invite("S", true))).isEqualTo("REMOVED");
        assertThat(lot.closed().answer(invite("A", true))).isEqualTo("ENDED");
        assertThat(Lot.of(proxy("10")).answer(invite("A", true))).isEqualTo("NOT_IN_TERMS");
    }

    private static Command invite(String bidder, boolean invited) {
        return new Command.Invite(user(bidder), invited);
    }

    private static List<Long> exposures(Lot lot) {
        return lot.state().standings().stream()
                .map(standing -> Exposure.of(lot.head(), standing))
                .toList();
    }
}
