package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Award;
import dev.outcry.BidResult;
import dev.outcry.UserId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
    private final SimulatedSeller seller = new SimulatedSeller(Site.HOUSE, Site.bean(Catalogue.class));

    @Test
    void theSellerStocksEveryItemAndReplacesAnItemOrASaleThatHasClosed() {
        List<Product> estate = new Estate(1).products();
        seller.restock();
        Site.act(AuctionId.of("camera-1"), "cancel", "nobody");
        Site.act(estate.get(0).auction(), "cancel", "nobody");
        seller.restock();

        assertThat(Stream.concat(Stock.ITEMS.stream().map(item -> item.product(1)), estate.stream()))
                .allSatisfy(product -> {
                    assertThat(Site.HOUSE.view(product.auction())).isPresent();
                    assertThat(getClass().getResource("/static/art/" + product.picture() + ".svg"))
                            .isNotNull();
                });
        assertThat(Site.HOUSE.view(AuctionId.of("camera-2"))).isPresent();
        assertThat(Site.HOUSE.view(AuctionId.of("chair-2"))).isEmpty();
        assertThat(Site.get("demo-otter", "sales/estate-2").status()).isEqualTo(404);

        estate.forEach(product -> Site.act(product.auction(), "cancel", "nobody"));
        seller.restock();
        assertThat(Site.get("demo-otter", "sales/estate-2").json().get("lots")).hasSize(5);
    }

    @Test
    void theSellerAwardsATenderOnlyOnceTheOperatorHasHadTimeTo() {
        AuctionId lot = Site.list(Site.tender());
        Site.bid(lot, "demo-otter", "900");
        Site.bid(lot, "demo-badger", "800");
        Site.act(lot, "end-now", "nobody");
        seller.awardTenders();
        assertThat(Site.HOUSE.admin().inspect(lot).orElseThrow().awards()).isEmpty();

        Site.CLOCK.advance(Duration.ofMinutes(6));
        seller.awardTenders();

        assertThat(Site.HOUSE.admin().inspect(lot).orElseThrow().awards())
                .extracting(Award::winner)
                .containsExactly(UserId.of("demo-badger"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tulips", "tickets", "coffee", "solar"})
    void robotsMakeBidsThatAreAccepted(String name) {
        Stock.Item item = Stock.ITEMS.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        AuctionId lot = Site.list(item.draft());
        Random random = new Random(1);
        List<BidResult> results = new ArrayList<>();

        for (int turn = 0; turn < 12; turn++) {
            Site.CLOCK.advance(Duration.ofSeconds(10));
            Robot robot = new Robot(UserId.of("robot-" + turn % 4), random);
            robot.nextBid(
                            Site.HOUSE.view(lot, robot.user()).orElseThrow(),
                            Site.HOUSE.queries().quickBids(lot, 1).get(0))
                    .ifPresent(bid -> results.add(Site.HOUSE.place(bid)));
        }

        assertThat(results).hasSizeGreaterThan(3).hasOnlyElementsOfType(BidResult.Accepted.class);
    }
}
