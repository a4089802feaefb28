package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.outcry.AuctionId;
import dev.outcry.SoftClose;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.house.Mishap;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserTest {
    private static Chromium chromium;
    private static Window otter;
    private static Window badger;

    @BeforeAll
    static void openTwoWindows(@TempDir Path scratch) throws IOException {
        chromium = Chromium.start(scratch);
        otter = chromium.open(Site.url("/"));
        badger = chromium.open(Site.url("/"));
        badger.click("#handle option:nth-child(2)");
    }

    @AfterAll
    static void closeTheBrowser() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @Test
    void twoBiddersOutbidEachOtherLiveALateBidExtendsTheCountdownAndTheWinnerIsShown() {
        SoftClose anotherHour = SoftClose.addingToEnd(Duration.ofMinutes(10), Duration.ofHours(1));
        AuctionId lot =
                Site.list("A contested lamp", "Home", Site.terms(Terms::proxy).softClose(anotherHour));
        show(otter, lot, "A contested lamp");
        show(badger, lot, "A contested lamp");

        bid(otter, "20");
        otter.shows("#standing", "You are in the lead");
        badger.shows("#history", "Paddle 1");

        bid(badger, "30");
        otter.shows("#standing", "You have been outbid");
        otter.shows(".price", "$21.00");
        badger.showsMatch("#figures time", "^(30|29)m");

        Site.CLOCK.advance(Duration.ofMinutes(25));
        bid(otter, "50");
        badger.shows("#standing", "You have been outbid");
        badger.showsMatch("#figures time", "^1h 0[45]m");
        otter.showsMatch("#figures time", "^1h 0[45]m");

        Site.CLOCK.advance(Duration.ofMinutes(65));
        Site.HOUSE.runDue();
        otter.shows("#standing", "You won");
        badger.shows("#standing", "Sold to paddle 1 for $31.00");
        badger.shows("#standing", "You did not win");
    }

    @Test
    void aBidWhoseAnswerIsLostIsSentAgainUnderTheSameKey() {
        AuctionId lot = Site.list("A sealed lamp", "Home", Site.terms(Terms::sealed));
        show(otter, lot, "A sealed lamp");
        Site.MISHAPS.addAll(List.of(Mishap.UNKNOWN_BUT_STORED, Mishap.BUSY));

        bid(otter, "20");

        // The form is cleared once an attempt has been accepted.
        await().atMost(Duration.ofSeconds(30))
                .until(() -> otter.run("return document.forms.bid.amount.value")
                        .asText()
                        .isEmpty());
        assertThat(Site.MISHAPS).isEmpty();
        assertThat(Site.HOUSE.admin().inspect(lot).orElseThrow().acceptedBids()).isEqualTo(1);
    }

    @Test
    void thePanelCatchesUpAfterADroppedConnection() {
        AuctionId lot = Site.list("A distant lamp", "Home", Site.terms(Terms::standard));
        show(otter, lot, "A distant lamp");
        Site.bid(lot, "demo-puffin", "20");
        otter.shows(".price", "$20.00");

        Site.bean(LiveFeed.class).hangUp();
        Site.bid(lot, "demo-puffin-2", "30");

        otter.shows(".price", "$30.00");
        otter.click("#quick button");
        otter.shows("#standing", "You are in the lead");
    }

    @Test
    void markupInATitleOrAReasonStaysText() {
        String markup = "<b>bold</b> & <img src=x>";
        AuctionId lot = Site.list(markup, "Home", Site.terms(Terms::standard));
        show(otter, lot, markup);
        otter.shows("#lots", markup);

        otter.visit(Site.url("/operator.html#" + lot));
        otter.shows("#summary", markup);
        otter.type("#why", markup);
        otter.click("#actions button[value$=pause]");

        otter.shows("#history", markup);
        assertThat(Site.HOUSE.view(lot).orElseThrow().status()).isEqualTo(Status.PAUSED);
    }

    @Test
    void aLateBidExtendsBothOfALinkedPairAndTheOperatorActsOnTheWholeSale() {
        List<Product> lots = Site.listEstate().products();
        Site.CLOCK.advance(Duration.ofSeconds(355));
        Site.HOUSE.runDue();
        show(otter, lots.get(1).auction(), "candlestick, left");
        show(badger, lots.get(2).auction(), "candlestick, right");
        badger.showsMatch("#figures time", "^\\ds");

        bid(otter, "50");
        badger.showsMatch("#figures time", "^[23]\\ds");
        otter.showsMatch("#outlook", "candlestick, right\\s+[23]\\ds");

        badger.click("nav label:has([value=sales])");
        badger.showsMatch("#lots", "(?s)^The harbour house.*?Lot 1.*?Lot 2 · Linked.*?Lot 3 · Linked.*?Lot 4.*?Lot 5");

        otter.visit(Site.url("/operator.html#" + lots.get(4).auction()));
        otter.click("#sale button[value$=pause]");
        badger.shows("#figures time", "Paused");
        otter.click("#sale button[value$=resume]");
        otter.shows("#sale", "Pause the sale");
        otter.click("#sale button[value$=move-end]");
        badger.showsMatch("#figures time", "^5m");
        otter.showsMatch("#sale", "bicycle\\s+7m");
    }

    @Test
    void biddersForUnitsSeeWhatTheyHoldAndWhatGetsIn() {
        AuctionId lot = Site.list(
                "Ten lamps", "Home", Site.terms(Terms::standard).quantity(10).uniformPrice());
        show(otter, lot, "Ten lamps");
        show(badger, lot, "Ten lamps");

        otter.type("#bid [name=units]", "6");
        bid(otter, "15");
        otter.shows("#standing", "You hold 6 of 6");
        badger.type("#bid [name=units]", "7");
        badger.click("#bid [name=allOrNothing]");
        bid(badger, "20");

        badger.shows("#standing", "all 7 × $20.00");
        otter.shows("#standing", "You hold 3 of 6");
        otter.shows("#outlook", "$16.00 gets you in");
        Site.act(lot, "end-now", "nobody");
        badger.showsMatch("#standing", "You won 7 units\\s+7 × \\$15.00");
    }

    @Test
    void aClocksPriceFallsWithoutAnEventAndIsTaken() {
        AuctionId lot = Site.list("Falling lamps", "Home", Site.clock(Duration.ofMillis(500)));
        show(otter, lot, "Falling lamps");
        otter.shows("#connection", "Live");
        otter.shows("#outlook", "Next price $95.00");

        Site.CLOCK.advance(Duration.ofSeconds(1));
        otter.shows("#bid .primary", "Take at $90.00");
        otter.type("#bid [name=units]", "3");
        otter.click("#bid .primary");

        otter.showsMatch("#standing", "You took 3 units\\s+Last at \\$90.00");
        otter.shows("#figures", "7 of 10 left");
    }

    @Test
    void pressingAgainAfterAnUnansweredTakeTakesNoMoreThoughThePriceHasMoved() {
        AuctionId lot = Site.list("Doubtful lamps", "Home", Site.clock(Duration.ofMillis(500)));
        show(otter, lot, "Doubtful lamps");
        Site.MISHAPS.add(Mishap.UNKNOWN_BUT_STORED);
        Site.MISHAPS.addAll(Collections.nCopies(5, Mishap.BUSY));
        otter.click("#bid .primary");
        otter.shows("#answer", "It is safe to try again");

        Site.CLOCK.advance(Duration.ofSeconds(1));
        otter.shows("#bid .primary", "Take at $90.00");
        otter.click("#bid .primary");

        // The form is unlocked once the answer has come.
        otter.shows("#bid fieldset:enabled", "Take at");
        otter.showsMatch("#answer", "^$");
        assertThat(Site.HOUSE.view(lot).orElseThrow().unitsTaken()).isEqualTo(1);
    }

    @Test
    void aSuppliersRankFollowsRivalBidsAndTheOperatorAwardsTheTender() {
        AuctionId lot = Site.list("Mend a lamp", "Services", Site.tender());
        show(otter, lot, "Mend a lamp");
        bid(otter, "900");
        otter.shows(".price", "1st");

        Site.bid(lot, "demo-puffin", "800");
        otter.shows(".price", "2nd");

        Site.act(lot, "end-now", "nobody");
        badger.visit(Site.url("/operator.html#" + lot));
        badger.click("#bidders button[value$=award][data-fields*=demo-otter]");
        otter.shows("#standing", "The contract is yours");
        assertThat(otter.run("return document.querySelector('#panel').innerText")
                        .asText())
                .containsOnlyOnce("$")
                .contains("$900.00");
    }

    private static void show(Window window, AuctionId lot, String title) {
        window.visit(Site.url("/#" + lot));
        window.shows("#about h2", title);
    }

    private static void bid(Window window, String amount) {
        window.type("#bid [name=amount]", amount);
        window.click("#bid .primary");
    }
}
