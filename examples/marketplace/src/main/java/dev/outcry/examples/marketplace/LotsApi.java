package dev.outcry.examples.marketplace;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.HistoryLine;
import dev.outcry.Money;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Placement;
import dev.outcry.house.AuctionHouse;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What any visitor may read. Views and history name paddles and hold no secret, so they go out as they are. */
@RestController
@RequestMapping("/api/lots")
class LotsApi {
    private static final Paging SHELF = Paging.first(200);

    private final AuctionHouse house;
    private final Catalogue catalogue;

    LotsApi(AuctionHouse house, Catalogue catalogue) {
        this.house = house;
        this.catalogue = catalogue;
    }

    /** Filters one page in memory. A large catalogue joins its products to Outcry's SQL view instead. */
    @GetMapping
    List<Lot> search(
            @RequestParam(defaultValue = "LIVE") Shelf shelf,
            @RequestParam Optional<String> category,
            @RequestParam Optional<BigDecimal> maxPrice,
            @RequestParam(defaultValue = "END") Sort sort) {
        Page<AuctionView> page = switch (shelf) {
            case LIVE -> house.queries().live(SHELF);
            case UPCOMING -> house.queries().upcoming(SHELF);
            case PAUSED -> house.queries().paused(SHELF);
            case CLOSED -> house.queries().closed(SHELF);
        };
        Comparator<Lot> byEnd = Comparator.comparing(lot -> lot.auction().endsAt());
        return catalogue.lots(page.items()).stream()
                .filter(lot -> category.map(lot.product().category()::equals).orElse(true))
                .filter(lot ->
                        maxPrice.map(most -> lot.price().compareTo(most) <= 0).orElse(true))
                .sorted(
                        switch (sort) {
                            case END -> shelf == Shelf.CLOSED ? byEnd.reversed() : byEnd;
                            case PRICE_UP -> Comparator.comparing(Lot::price);
                            case PRICE_DOWN -> Comparator.comparing(Lot::price).reversed();
                        })
                .toList();
    }

    @GetMapping("/{id}")
    Panel panel(@PathVariable AuctionId id) {
        Lot lot = catalogue.lot(id).orElseThrow(Problems::unknownLot);
        return new Panel(
                lot.product(),
                lot.auction(),
                lot.auction().placement().map(Placement::sale).flatMap(catalogue::notice),
                catalogue.lots(linkedTo(lot.auction())),
                house.queries().quickBids(id, 3),
                house.history(id, Paging.first(30)).items());
    }

    /** A placement names its links for good, but they bind only lots that have yet to close for the first time. */
    private List<AuctionView> linkedTo(AuctionView lot) {
        Predicate<AuctionView> bound =
                view -> view.round() == 1 && view.outcome().isEmpty();
        if (lot.placement().isEmpty() || !bound.test(lot)) {
            return List.of();
        }
        return house.queries().views(lot.placement().get().linked()).values().stream()
                .filter(other -> !other.id().equals(lot.id()) && bound.test(other))
                .toList();
    }

    record Panel(
            Product product,
            AuctionView auction,
            Optional<SaleNotice> sale,
            List<Lot> linked,
            List<Money> quickBids,
            List<HistoryLine> history) {}

    enum Shelf {
        LIVE,
        UPCOMING,
        PAUSED,
        CLOSED
    }

    enum Sort {
        END,
        PRICE_UP,
        PRICE_DOWN
    }
}
