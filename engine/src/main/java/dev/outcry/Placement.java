package dev.outcry;

import java.time.Duration;
import java.util.List;

/**
 * A lot's place in its {@link Sale}. It never changes, and holds no secret.
 *
 * @param number from 1, in the order of the catalogue
 * @param delay how long after the sale's first lot this one was planned to end
 * @param linked the lots whose first rounds close together, this one among them, by id; or none
 */
public record Placement(SaleId sale, int number, Duration delay, List<AuctionId> linked) {
    public Placement {
        linked = linked.stream().sorted().toList();
    }
}
