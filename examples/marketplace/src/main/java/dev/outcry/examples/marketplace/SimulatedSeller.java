package dev.outcry.examples.marketplace;

import dev.outcry.AuctionView;
import dev.outcry.BidContext;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps one of each item in the {@link Stock} on sale, by listing the next when one closes. */
@Component
@ConditionalOnBooleanProperty("marketplace.simulate")
class SimulatedSeller {
    static final BidContext DESK = BidContext.empty().withAgent("demo-laptop");

    private static final UserId SELLER = UserId.of("demo-seller");

    private final AuctionHouse house;
    private final Catalogue catalogue;
    private final Map<String, Integer> editions = new HashMap<>();

    SimulatedSeller(AuctionHouse house, Catalogue catalogue) {
        this.house = house;
        this.catalogue = catalogue;
    }

    @Scheduled(fixedDelay = 5_000)
    void restock() {
        for (Stock.Item item : Stock.ITEMS) {
            int edition = editions.getOrDefault(item.name(), 1);
            while (isClosed(item.product(edition))) {
                edition++;
            }
            editions.put(item.name(), edition);

            Product product = item.product(edition);
            if (house.view(product.auction()).isEmpty()) {
                catalogue.list(product, item.terms(SELLER));
                house.fraud().recordSeller(product.auction(), DESK);
            }
        }
    }

    private boolean isClosed(Product product) {
        return house.view(product.auction()).flatMap(AuctionView::outcome).isPresent();
    }
}
