package dev.outcry.examples.marketplace;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionView;
import dev.outcry.BidContext;
import dev.outcry.Outcome;
import dev.outcry.Paging;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps one of each item in the {@link Stock} and one {@link Estate} on sale, by listing the next when one closes. */
@Component
@ConditionalOnBooleanProperty("marketplace.simulate")
class SimulatedSeller {
    static final BidContext DESK = BidContext.empty().withAgent("demo-laptop");

    private static final UserId SELLER = UserId.of("demo-seller");

    /** How long a visitor has to decide a tender on the operator's page. */
    private static final Duration TIME_TO_AWARD = Duration.ofMinutes(5);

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
            keepOnSale(
                    item.name(),
                    edition -> List.of(item.product(edition)),
                    edition -> catalogue.list(item.product(edition), item.terms(SELLER)));
        }
        keepOnSale("estate", edition -> new Estate(edition).products(), edition -> {
            Estate estate = new Estate(edition);
            catalogue.list(estate.notice(), estate.products(), estate.sale(SELLER));
        });
    }

    /** In a tender it is the buyer, and takes the best bid if nobody has chosen one in time. */
    @Scheduled(fixedDelay = 5_000)
    void awardTenders() {
        for (AuctionView lot : house.queries().closed(Paging.first(50)).items()) {
            if (lot.outcome().equals(Optional.of(Outcome.AWAITING_AWARD))
                    && lot.endsAt().plus(TIME_TO_AWARD).isBefore(lot.serverTime())) {
                house.admin()
                        .inspect(lot.id())
                        .flatMap(AuctionDetail::leader)
                        .ifPresent(best -> house.admin().award(lot.id(), best, SELLER, "The lowest price"));
            }
        }
    }

    private void keepOnSale(String name, IntFunction<List<Product>> productsOf, IntConsumer list) {
        int edition = editions.getOrDefault(name, 1);
        while (productsOf.apply(edition).stream().allMatch(this::isClosed)) {
            edition++;
        }
        editions.put(name, edition);

        List<Product> products = productsOf.apply(edition);
        if (house.view(products.get(0).auction()).isEmpty()) {
            list.accept(edition);
            products.forEach(product -> house.fraud().recordSeller(product.auction(), DESK));
        }
    }

    private boolean isClosed(Product product) {
        return house.view(product.auction()).flatMap(AuctionView::outcome).isPresent();
    }
}
