package dev.outcry.examples.marketplace;

import dev.outcry.SaleId;

/** How a sale of many lots is announced. As with a {@link Product}, Outcry knows nothing of it but the id. */
record SaleNotice(String id, String title, String description) {
    SaleId sale() {
        return SaleId.of(id);
    }
}
