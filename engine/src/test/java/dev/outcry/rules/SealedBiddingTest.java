package dev.outcry.rules;

import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.sealed;
import static dev.outcry.rules.Lot.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SealedBiddingTest {
    @ParameterizedTest(name = "{0}: {1} at {2}, or at {3} under second price")
    @CsvSource(delimiter = '|', textBlock = """
            A 50, C 45, B 70, B 40 | A | 50 | 45
            A 50, B 50             | A | 50 | 50
            A 50, B 50, A 50       | B | 50 | 50
            A 50                   | A | 50 | 10
            """)
    void theBestLatestBidWinsAndTheEarlierOnATie(String bids, String winner, String first, String second) {
        assertThat(Lot.of(sealed("10")).bids(bids).closed().outcome()).isEqualTo("sold to " + winner + " at " + first);
        assertThat(Lot.of(sealed("10").secondPrice()).bids(bids).closed().outcome())
                .isEqualTo("sold to " + winner + " at " + second);
    }

    @Test
    void aBidMustReachTheStartPrice() {
        assertThat(Lot.of(sealed("10")).bid("A 9.99")).isEqualTo("TOO_LOW, next valid 10");
        assertThat(Lot.of(sealed("10").reverse()).bid("A 10.01")).isEqualTo("TOO_HIGH, next valid 10");
    }

    @Test
    void theSecondPriceIsAtLeastTheReserve() {
        Lot lot = Lot.of(sealed("10").secondPrice().reserve(money("48"))).bids("A 50, B 45");

        assertThat(lot.closed().outcome()).isEqualTo("sold to A at 48");
    }

    @Test
    void theLowestBidWinsInReverse() {
        Lot lot = Lot.of(sealed("100").reverse().secondPrice()).bids("A 80, B 60, C 70");

        assertThat(lot.closed().outcome()).isEqualTo("sold to B at 70");
    }

    @Test
    void aBestBidThatMissesTheReserveStaysSealed() {
        Lot lot = Lot.of(sealed("10").reserve(money("60"))).bids("A 50").closed();

        assertThat(lot.outcome()).isEqualTo("RESERVE_NOT_MET");
        assertThat(lot.view().price()).isEmpty();
    }

    @Test
    void nothingShowsAnAmountOrALeaderBeforeTheClose() {
        Lot lot = Lot.of(sealed("10").reserve(money("20"))).bids("A 50, B 70");

        assertThat(lot.lead()).isEqualTo("nobody");
        assertThat(lot.history()).containsExactly("A sealed", "B sealed");
        assertThat(lot.viewOf("B").position()).isEqualTo(Position.PENDING);
        assertThat(lot.detail().leader()).contains(user("B"));
    }
}
