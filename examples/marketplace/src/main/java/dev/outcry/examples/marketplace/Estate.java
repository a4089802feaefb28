package dev.outcry.examples.marketplace;

import dev.outcry.AuctionId;
import dev.outcry.Sale;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Duration;
import java.util.List;

/** One edition of the demo's sale: five lots that close a minute apart, but for a pair that closes together. */
record Estate(int edition) {
    SaleNotice notice() {
        return new SaleNotice(
                "estate-" + edition,
                "The harbour house estate",
                "The lots close a minute apart. A late bid on either candlestick extends both, so you can win the pair.");
    }

    List<Product> products() {
        return List.of(
                product("lamp", "Home", "Enamel desk lamp", "A jointed brass arm and a red shade. Rewired."),
                product("candle-left", "Home", "Brass candlestick, left", "Cast and turned, 28 cm. One of a pair."),
                product("candle-right", "Home", "Brass candlestick, right", "Its twin, with a small dent in the foot."),
                product("print", "Art", "Sunset screen print", "Five colours on cotton paper, number 12 of 40."),
                product(
                        "bicycle",
                        "Collectibles",
                        "Steel touring bicycle",
                        "A lugged 56 cm frame and a leather saddle."));
    }

    Sale sale(UserId seller) {
        Terms shared =
                Stock.open(Terms.proxy(Stock.usd("45")), 5).seller(seller).build();
        return Sale.builder(notice().sale(), shared)
                .staggeredBy(Duration.ofMinutes(1))
                .lot(lot("lamp"))
                .lot(lot("candle-left"))
                .lot(lot("candle-right"))
                .link(lot("candle-left"), lot("candle-right"))
                .lot(lot("print"), terms -> terms.startPrice(Stock.usd("60")))
                .lot(lot("bicycle"), terms -> terms.startPrice(Stock.usd("210")))
                .build();
    }

    private Product product(String name, String category, String title, String description) {
        return new Product(lot(name).value(), title, description, category, name);
    }

    private AuctionId lot(String name) {
        return AuctionId.of("estate-" + edition + "-" + name);
    }
}
