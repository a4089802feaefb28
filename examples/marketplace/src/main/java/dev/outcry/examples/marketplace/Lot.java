package dev.outcry.examples.marketplace;

import dev.outcry.AuctionView;
import java.math.BigDecimal;

/** A product and its auction, as any visitor may see them. */
record Lot(Product product, AuctionView auction) {
    /** Returns the visible price or, while there is none, the start price. */
    BigDecimal price() {
        return auction.listing().price().toDecimal();
    }
}
