package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Terms;
import dev.outcry.events.SubscriberOptions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class FormatsOverHttpTest {
    @Test
    void unitsGoByPriceAndEachWinnerHasAnOrderAtTheUniformPrice() {
        AuctionId lot = Site.list(Site.terms(Terms::standard).quantity(10).uniformPrice());
        bid(lot, "demo-otter", "15", 6);
        bid(lot, "demo-badger", "20", 7);
        Reply skipped = Site.send(lot, "demo-puffin", Map.of("amount", "18", "units", 4, "allOrNothing", true), "all")
                .join();

        assertThat(skipped.text("/view/units/held")).isEqualTo("0");
        assertThat(Site.get("demo-otter", "my/bids/" + lot).text("/units/held")).isEqualTo("3");
        assertThat(Site.get("demo-vole", "lots/" + lot).text("/auction/nextValidBid/amount"))
                .isEqualTo("16.00");

        Site.act(lot, "end-now", "nobody");
        assertThat(orders(lot)).containsExactlyInAnyOrder("demo-otter 3 45.00 DUE", "demo-badger 7 105.00 DUE");
    }

    @Test
    void sealedUnitsShowNoBidAndEachWinnerPaysTheirOwn() {
        AuctionId lot = Site.list(Site.terms(Terms::sealed).quantity(10));
        bid(lot, "demo-otter", "15.55", 6);
        bid(lot, "demo-badger", "20.55", 7);

        assertThat(Site.get("demo-vole", "lots/" + lot).json().findValuesAsText("amount"))
                .isNotEmpty()
                .doesNotContain("15.55", "20.55");

        Site.act(lot, "end-now", "nobody");
        assertThat(orders(lot)).containsExactlyInAnyOrder("demo-otter 3 46.65 DUE", "demo-badger 7 143.85 DUE");
    }

    @Test
    void aNumberOfUnitsMustBeWholeAndWithinTheLot() {
        AuctionId lot = Site.list(Site.terms(Terms::standard).quantity(10));

        assertThat(bid(lot, "demo-otter", "15", 0).status()).isEqualTo(400);
        assertThat(bid(lot, "demo-otter", "15", 2.5).status()).isEqualTo(400);
        assertThat(bid(lot, "demo-otter", "15", 11).text("/reason")).isEqualTo("TOO_MANY_UNITS");
    }

    @Test
    void aTakerGetsThePriceThatTheySawOrABetterOne() {
        AuctionId lot = Site.list(Site.clock(Duration.ofMinutes(1)));

        Reply early = bid(lot, "demo-otter", "95", 1);
        assertThat(early.status()).isEqualTo(409);
        assertThat(early.text("/nextValid/amount")).isEqualTo("100.00");

        Site.CLOCK.advance(Duration.ofMinutes(2));
        assertThat(bid(lot, "demo-otter", "95", 1).text("/receipt/amount/amount"))
                .isEqualTo("90.00");
    }

    @Test
    void eachTakerAndPriceMakesOneOrderThoughTakesAndEventsComeAgain() {
        AuctionId lot = Site.list(Site.clock(Duration.ofMinutes(1)));
        Map<String, ?> take = Map.of("amount", "100", "units", 2);
        Site.send(lot, "demo-otter", take, "take").join();
        Site.CLOCK.advance(Duration.ofMinutes(1));
        assertThat(Site.send(lot, "demo-otter", take, "take").join().status()).isEqualTo(200);
        bid(lot, "demo-otter", "95", 3);
        bid(lot, "demo-badger", "95", 1);
        Site.CLOCK.advance(Duration.ofMinutes(1));
        assertThat(bid(lot, "demo-badger", "90", 9).text("/receipt/units")).isEqualTo("4");
        Site.act(lot, "settle", "demo-otter");
        Site.act(lot, "void-sale", "demo-badger");
        List<String> orders = orders(lot);
        assertThat(orders)
                .containsExactlyInAnyOrder(
                        "demo-otter 2 200.00 PAID",
                        "demo-otter 3 285.00 PAID",
                        "demo-badger 1 95.00 VOID",
                        "demo-badger 4 360.00 VOID");

        Site.HOUSE
                .events()
                .subscribe("awards-again", SubscriberOptions.defaults().fromTheBeginning(), Site.bean(Orders.class));

        assertThat(orders(lot)).isEqualTo(orders);
    }

    @Test
    void aSupplierSeesTheirRankAndNoRivalsPriceEvenAfterTheAward() {
        AuctionId lot = Site.list(Site.tender());
        assertThat(Site.bid(lot, "demo-otter", "900").text("/view/rank")).isEqualTo("1");
        Site.bid(lot, "demo-badger", "800");
        assertThat(Site.get("demo-otter", "my/bids/" + lot).text("/rank")).isEqualTo("2");
        Site.act(lot, "end-now", "nobody");
        assertThat(orders(lot)).isEmpty();

        Site.act(lot, "award", "demo-otter");

        assertThat(orders(lot)).containsExactly("demo-otter 1 900.00 DUE");
        assertThat(Site.get("demo-badger", "lots/" + lot).json().findValuesAsText("amount"))
                .containsOnly("1000.00", "null");
        assertThat(Site.get("demo-badger", "my/bids/" + lot).json().findValuesAsText("amount"))
                .containsOnly("1000.00", "800.00");
    }

    @Test
    void aDeclinedTenderMakesNoOrder() {
        AuctionId lot = Site.list(Site.tender());
        Site.bid(lot, "demo-otter", "900");
        Site.act(lot, "end-now", "nobody");

        Site.act(lot, "decline-bids", "nobody");

        assertThat(Site.get("demo-otter", "lots/" + lot).text("/auction/outcome"))
                .isEqualTo("DECLINED");
        assertThat(orders(lot)).isEmpty();
    }

    private static Reply bid(AuctionId lot, String user, String amount, Number units) {
        return Site.send(
                        lot,
                        user,
                        Map.of("amount", amount, "units", units),
                        UUID.randomUUID().toString())
                .join();
    }

    /** Returns each order's winner, units, total and state, once every event has been handled. */
    private static List<String> orders(AuctionId lot) {
        assertThat(Site.HOUSE.events().drain(Duration.ofMinutes(1))).isTrue();
        return Site.get("operator", "operator/orders")
                .json()
                .valueStream()
                .filter(order -> order.get("lot").asText().equals(lot.value()))
                .map(order -> String.join(
                        " ",
                        order.get("winner").asText(),
                        order.get("units").asText(),
                        order.at("/total/amount").asText(),
                        order.get("state").asText()))
                .toList();
    }
}
