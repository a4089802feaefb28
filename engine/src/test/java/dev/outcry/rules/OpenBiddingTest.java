package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.standard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionView;
import dev.outcry.Increments;
import dev.outcry.OwnRaise;
import dev.outcry.Terms;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OpenBiddingTest {
    static Stream<Arguments> rows() {
        Terms.Builder yen = Terms.standard(money("9 JPY"))
                .increments(Increments.percent(10))
                .runsFor(LENGTH);
        return Stream.of(
                row(proxy("10"), "A 50, A 60", "A at 10"),
                row(proxy("10"), "A 50, A 40", "A at 10; ALREADY_LEADING"),
                row(proxy("10"), "A 50, A 50", "A at 10; ALREADY_LEADING"),
                row(proxy("10"), "A 50, A =60", "A at 10; ALREADY_LEADING"),
                row(proxy("10"), "A 50, A 50.01", "A at 10"),
                row(proxy("10"), "A 9.99", "nobody; TOO_LOW, next valid 10"),
                row(proxy("10"), "A 12, B 15", "B at 12.50"),
                row(proxy("10"), "A 20, B 20", "A at 20"),
                row(proxy("10"), "A 20, B 20.01", "B at 20.01"),
                row(proxy("10"), "A 20, B 10.49", "A at 10; TOO_LOW, next valid 10.50"),
                row(proxy("10"), "A 500, B 100", "A at 102.50"),
                row(proxy("10"), "A 500, B 99.99", "A at 100.99"),
                row(proxy("10"), "A 50, B =70", "B at 70"),
                row(proxy("10"), "A 50, B =30", "A at 31"),
                row(proxy("100"), "A 111, B 110, A 150", "A at 111"),
                row(proxy("100").ownRaise(OwnRaise.COMPLETES_STEP), "A 111, B 110, A 150", "A at 112.50"),
                row(proxy("1").reserve(money("100")), "A 75", "A at 1, reserve not met"),
                row(proxy("1").reserve(money("100")), "A 60, A 120", "A at 100, reserve met"),
                row(proxy("1").reserve(money("100")), "A 60, B 100", "B at 100, reserve met"),
                row(proxy("1").reserve(money("100")), "A 60, A =30, B 40", "A at 41, reserve not met"),
                row(standard("100", "1000"), "A =100", "A at 100"),
                row(standard("85", "10"), "A =85, B =90", "A at 85; TOO_LOW, next valid 95"),
                row(standard("0.55", "0.05"), "A =0.55, B =0.60", "B at 0.60"),
                row(yen, "A =9 JPY, B =9 JPY", "A at 9; TOO_LOW, next valid 10"),
                row(standard("10", "1"), "A 30", "A at 30"),
                row(standard("10", "1"), "A =10, A =20", "A at 10; ALREADY_LEADING"),
                row(standard("99", "1").reserve(money("100")), "A =99.50, A =100", "A at 100, reserve met"),
                row(
                        standard("99", "1").reserve(money("100")),
                        "A =99, A =99",
                        "A at 99, reserve not met; TOO_LOW, next valid 99.01"),
                row(standard("50", "50").reverse().floor(money("1")), "A =50, B =1, C =1", "B at 1; TOO_HIGH"),
                row(
                        standard("50", "50").reverse().floor(money("1")),
                        "A =50, B =0.99",
                        "A at 50; BELOW_FLOOR, next valid 1"),
                row(standard("50", "50").reverse(), "A =50, B =1", "A at 50; TOO_HIGH, next valid 0.01"),
                row(proxy("100").reverse().increments(Increments.fixed(money("5"))), "A 60, B 80", "A at 75"),
                row(proxy("100").reverse(), "A 100, B 99", "A at 100; TOO_HIGH, next valid 98.99"),
                row(proxy("100").reverse().reserve(money("70")), "A 60", "A at 70, reserve met"));
    }

    private static Arguments row(Terms.Builder terms, String bids, String result) {
        return Arguments.of(terms.build(), bids, result);
    }

    @ParameterizedTest(name = "{1}: {2}")
    @MethodSource("rows")
    void bidsLeadToTheResultInTheRuleBook(Terms terms, String bids, String result) {
        Lot lot = Lot.of(terms);

        String refusals = Stream.of(bids.split(", ", -1))
                .map(lot::bid)
                .filter(answer -> !answer.equals("done"))
                .map(refusal -> "; " + refusal)
                .collect(Collectors.joining());

        assertThat(lot.lead() + refusals).isEqualTo(result);
    }

    @Test
    void aRefusedLowerMaximumLeavesTheHigherOneStanding() {
        Lot lot = Lot.of(proxy("10")).bids("A 50");

        assertThat(lot.bid("A 40")).isEqualTo("ALREADY_LEADING");
        assertThat(lot.viewOf("A").ownBid()).contains(money("50"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            A 50                | A 10
            A 50, A 60          | A 10
            A 12, B 15          | A 10, A 12 auto, B 12.50
            A 10, B 15          | A 10, B 10.50
            A 50, B 20          | A 10, B 20, A 20.50 auto
            A 20, B 20          | A 10, B 20, A 20 auto
            A 20, B 20, C 30    | A 10, B 20, A 20 auto, C 20.50
            A 50, B =70         | A 10, A 50 auto, B 70
            A 60, A 120         | A 10, A 100
            A 60, B 150, A 110  | A 10, A 60 auto, B 100, A 110, B 112.50 auto
            """)
    void historyShowsWhatHappenedAndNoLeadingMaximum(String bids, String history) {
        Lot lot = Lot.of(proxy("10").reserve(money("100"))).bids(bids);

        assertThat(lot.history()).containsExactly(history.split(", ", -1));
    }

    @Test
    void aHiddenRaiseLeavesThePublicViewAsItWas() {
        Lot lot = Lot.of(proxy("10")).bids("A 50, B 20");
        AuctionView before = lot.view();

        lot.bids("A 80");

        assertThat(lot.view()).isEqualTo(before);
        assertThat(lot.detail().acceptedBids()).isEqualTo(3);
    }

    @Test
    void paddlesGoInTheOrderOfFirstAcceptedBids() {
        Lot lot = Lot.of(proxy("10")).bids("B 50");
        assertThat(lot.bid("C 1")).startsWith("TOO_LOW");

        lot.bids("A 20, B 60, C 70");

        assertThat(lot.detail().bidders())
                .map(bidder -> bidder.paddle() + " " + bidder.user() + " " + bidder.position())
                .containsExactly("1 B OUTBID", "2 A OUTBID", "3 C WINNING");
    }

    @Test
    void quickBidsClimbTheStepsAndStopAtTheFloor() {
        Lot rising = Lot.of(proxy("24")).bids("A 24");
        Lot falling = Lot.of(standard("10", "4").reverse().floor(money("1")));

        assertThat(Views.quickBids(rising.head(), START, 3)).map(Lot::plain).containsExactly("24.50", "25", "26");
        assertThat(Views.quickBids(falling.head(), START, 9)).map(Lot::plain).containsExactly("10", "6", "2", "1");
        assertThat(Views.quickBids(rising.head(), END, 3)).isEmpty();
    }
}
