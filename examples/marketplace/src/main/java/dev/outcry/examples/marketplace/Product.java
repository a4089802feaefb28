package dev.outcry.examples.marketplace;

import dev.outcry.AuctionId;

/**
 * What is for sale. Outcry knows nothing of it but the id, which is also the auction's.
 *
 * @param picture the name of a file in {@code static/art}
 */
record Product(String id, String title, String description, String category, String picture) {
    AuctionId auction() {
        return AuctionId.of(id);
    }
}
