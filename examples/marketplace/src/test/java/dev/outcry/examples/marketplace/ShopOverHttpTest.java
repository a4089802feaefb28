package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.outcry.AuctionId;
import dev.outcry.BidContext;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.events.SubscriberOptions;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ShopOverHttpTest {
    @Test
    void lotsAreFoundByCategoryPriceAndEnd() {
        Site.list("dear", "Clocks", Site.terms(Terms::proxy).startPrice(Site.usd("90")));
        Site.list("cheap", "Clocks", Site.terms(Terms::proxy).runsFor(Duration.ofHours(1)));
        Site.list(
                "later",
                "Clocks",
                Site.terms(Terms::proxy).startsAt(Site.CLOCK.instant().plusSeconds(60)));
        Site.list("other", "Rugs", Site.terms(Terms::proxy));

        assertThat(titles("lots?category=Clocks")).containsExactly("dear", "cheap");
        assertThat(titles("lots?category=Clocks&sort=PRICE_UP")).containsExactly("cheap", "dear");
        assertThat(titles("lots?category=Clocks&maxPrice=50")).containsExactly("cheap");
        assertThat(titles("lots?category=Clocks&shelf=UPCOMING")).containsExactly("later");
    }

    @Test
    void aUserFindsTheirOwnBidsAndWatchlist() {
        AuctionId bidOn = Site.list("bid on", "Home", Site.terms(Terms::proxy));
        AuctionId watched = Site.list("watched", "Home", Site.terms(Terms::proxy));
        Site.bid(bidOn, "demo-vole", "20");
        Site.bid(watched, "demo-otter", "20");
        Site.call("demo-vole", "PUT", "my/watchlist/" + watched, null);

        assertThat(titles("my/bids")).containsExactly("bid on");
        assertThat(titles("my/watchlist")).containsExactly("watched");

        Site.call("demo-vole", "DELETE", "my/watchlist/" + watched, null);
        assertThat(titles("my/watchlist")).isEmpty();
    }

    @Test
    void onlyTheOperatorSeesMaximumsOrActs() {
        AuctionId lot = Site.list(Site.terms(Terms::proxy));
        Site.bid(lot, "demo-otter", "777.77");

        assertThat(Site.get("operator", "operator/lots/" + lot).json().toString())
                .contains("777.77", "demo-otter");
        assertThat(Site.get("demo-badger", "lots/" + lot).json().toString())
                .contains("10.00")
                .doesNotContain("777.77", "demo-otter");
        assertThat(Site.get("demo-badger", "operator/lots/" + lot).status()).isEqualTo(403);
        assertThat(Site.call("demo-badger", "POST", "operator/lots/" + lot + "/cancel", Map.of("why", "no"))
                        .status())
                .isEqualTo(403);
    }

    @Test
    void eachSaleMakesOneOrderThoughItsEventsComeAgain() {
        AuctionId lot = Site.list(Site.terms(Terms::standard));
        Site.bid(lot, "demo-stoat", "20");
        Site.act(lot, "end-now", "demo-stoat");
        Site.act(lot, "void-sale", "demo-stoat");
        Site.act(lot, "relist", "demo-stoat");
        Site.bid(lot, "demo-stoat", "30");
        Site.act(lot, "end-now", "demo-stoat");
        assertThat(Site.HOUSE.events().drain(Duration.ofMinutes(1))).isTrue();
        JsonNode orders = Site.get("demo-stoat", "my/orders").json();
        assertThat(orders.findValues("price"))
                .extracting(price -> price.get("amount").asText())
                .containsExactly("30.00", "20.00");
        assertThat(orders.findValuesAsText("state")).containsExactly("DUE", "VOID");

        Site.HOUSE
                .events()
                .subscribe("again", SubscriberOptions.defaults().fromTheBeginning(), Site.bean(Orders.class));
        assertThat(Site.HOUSE.events().drain(Duration.ofMinutes(1))).isTrue();

        assertThat(Site.get("demo-stoat", "my/orders").json()).isEqualTo(orders);
    }

    @Test
    void anUpheldFlagBlocksItsBidder() {
        AuctionId lot = Site.list(Site.terms(Terms::standard).seller(UserId.of("demo-seller")));
        Site.HOUSE.fraud().recordSeller(lot, BidContext.empty().withAddress(InetAddress.getLoopbackAddress()));
        Site.bid(lot, "demo-shill", "20");
        await().atMost(Duration.ofMinutes(1))
                .until(() ->
                        Site.get("operator", "operator/flags").text("/0/bidder").equals("demo-shill"));

        Site.act(lot, "uphold-flag", "demo-shill");

        assertThat(Site.bid(lot, "demo-shill", "30").status()).isEqualTo(403);
        assertThat(Site.get("operator", "operator/flags").json()).isEmpty();
    }

    private static List<String> titles(String path) {
        Reply reply = Site.get("demo-vole", path);
        assertThat(reply.status()).isEqualTo(200);
        return reply.json().findValuesAsText("title");
    }
}
