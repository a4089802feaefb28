package dev.outcry.examples.marketplace;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.BidderView;
import dev.outcry.Paging;
import dev.outcry.Position;
import dev.outcry.Units;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What only the signed-in user may see: their bids, their watchlist and their orders. */
@RestController
@RequestMapping("/api/my")
class MyApi {
    private static final Paging PAGE = Paging.first(200);

    private final AuctionHouse house;
    private final Catalogue catalogue;
    private final Orders orders;

    MyApi(AuctionHouse house, Catalogue catalogue, Orders orders) {
        this.house = house;
        this.catalogue = catalogue;
        this.orders = orders;
    }

    @GetMapping("/bids")
    List<MyBid> bids(UserId user) {
        Map<AuctionId, BidderView> mine =
                house.queries().byBidder(user, Set.of(Position.values()), PAGE).items().stream()
                        .collect(Collectors.toMap(view -> view.auction().id(), Function.identity()));
        return catalogue.lots(mine.values().stream().map(BidderView::auction).toList()).stream()
                .flatMap(lot -> Stream.ofNullable(mine.get(lot.auction().id()))
                        .map(view -> new MyBid(lot.product(), lot.auction(), view.position(), view.units())))
                .sorted(Comparator.comparing(
                                (MyBid bid) -> bid.auction().outcome().isPresent())
                        .thenComparing(bid -> bid.auction().endsAt()))
                .toList();
    }

    @GetMapping("/bids/{id}")
    BidderView standing(UserId user, @PathVariable AuctionId id) {
        return house.view(id, user).orElseThrow(Problems::unknownLot);
    }

    @GetMapping("/watchlist")
    List<Lot> watchlist(UserId user) {
        return catalogue.lots(house.watchlist().of(user, PAGE).items());
    }

    @PutMapping("/watchlist/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void watch(UserId user, @PathVariable AuctionId id) {
        if (!house.watchlist().add(user, id)) {
            throw Problems.unknownLot();
        }
    }

    @DeleteMapping("/watchlist/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unwatch(UserId user, @PathVariable AuctionId id) {
        house.watchlist().remove(user, id);
    }

    @GetMapping("/orders")
    List<Orders.Order> orders(UserId user) {
        return orders.latestOf(user);
    }

    record MyBid(Product product, AuctionView auction, Position position, Optional<Units> units) {}
}
