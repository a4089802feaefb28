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

    private static void show(Window window, AuctionId lot, String title) {
        window.visit(Site.url("/#" + lot));
        window.shows("#about h2", title);
    }

    private static void bid(Window window, String amount) {
        window.type("#bid input", amount);
        window.click("#bid .primary");
    }
}
