package dev.outcry.rules;

import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.BuyNow;
import dev.outcry.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuyNowTest {
    private final Terms.Builder terms = proxy("10").buyNow(money("100"));

    @Test
    void buyingClosesTheAuctionSoThatOnlyOneBuyerWins() {
        Lot lot = Lot.of(terms).at(START.plusSeconds(5)).bids("A buys 100");

        assertThat(lot.bid("B buys 100")).isEqualTo("ENDED");
        assertThat(lot.outcome()).isEqualTo("sold to A at 100");
        assertThat(lot.view().endsAt()).isEqualTo(START.plusSeconds(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"A buys 99.99", "A buys 100.01"})
    void theBuyerMustSendTheVeryPrice(String bid) {
        assertThat(Lot.of(terms).bid(bid)).isEqualTo("BUY_NOW_PRICE_DIFFERS, next valid 100");
    }

    @Test
    void aMaximumNeverBuys() {
        Lot lot = Lot.of(terms).bids("A 500");

        assertThat(lot.outcome()).isEqualTo("LIVE");
        assertThat(lot.lead()).isEqualTo("A at 10");
    }

    @Test
    void byDefaultItGoesWithTheFirstBid() {
        Lot lot = Lot.of(terms).bids("A 10");

        assertThat(lot.view().buyNow()).isEmpty();
        assertThat(lot.bid("B buys 100")).isEqualTo("BUY_NOW_UNAVAILABLE");
    }

    @Test
    void underAReserveItStaysUntilThatIsMet() {
        Lot lot = Lot.of(terms.reserve(money("50"))).bids("A 49.99");

        assertThat(lot.view().buyNow()).contains(money("100"));
        assertThat(lot.bids("A 50").bid("B buys 100")).isEqualTo("BUY_NOW_UNAVAILABLE");
    }

    @Test
    void keptUntilThePriceReachesItABuyerBeatsAHigherMaximumWhichStaysHidden() {
        Lot lot = Lot.of(terms.buyNow(money("100"), BuyNow.Until.PRICE_REACHED)).bids("A 500, B 98.99, C buys 100");

        assertThat(lot.outcome()).isEqualTo("sold to C at 100");
        assertThat(lot.history()).containsExactly("A 10", "B 98.99", "A 99.99 auto", "C 100");
    }

    @Test
    void keptUntilThePriceReachesItItGoesAtThatPrice() {
        Lot lot = Lot.of(terms.buyNow(money("100"), BuyNow.Until.PRICE_REACHED)).bids("A 500, B 99");

        assertThat(lot.bid("C buys 100")).isEqualTo("BUY_NOW_UNAVAILABLE");
    }

    @Test
    void termsWithoutItSellToNoBuyer() {
        assertThat(Lot.of(proxy("10")).bid("A buys 100")).isEqualTo("BUY_NOW_UNAVAILABLE");
    }
}
