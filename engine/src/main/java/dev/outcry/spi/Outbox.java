package dev.outcry.spi;

import dev.outcry.AuctionId;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.BiFunction;

/** Durable subscribers, and the work that commits have queued for them. */
public interface Outbox {
    /** Stores a subscriber, unless one of that name exists. */
    void add(Subscriber subscriber);

    void markBackfilled(long subscriber);

    /** Deletes a subscriber and its deliveries. */
    void remove(long subscriber);

    /** Returns the deliveries that are due by the store's clock, the longest due first. */
    Timed<Delivery> due(long subscriber, int limit);

    /** Returns the deliveries that have failures, by auction id. */
    List<Delivery> failing(long subscriber, Optional<AuctionId> after, int limit);

    /** Returns those of the auctions whose events some subscriber has yet to handle. */
    Set<AuctionId> pending(List<AuctionId> auctions);

    /**
     * Changes those of the deliveries that exist, atomically, and deletes any that is then {@link Delivery#isDone done}.
     * A commit that queues more for one of them comes wholly before or wholly after.
     *
     * @param change gets a delivery and the store's time; it is quick, and may be called again if the store retries
     * @return the deliveries as changed
     */
    List<Delivery> update(
            long subscriber, SortedSet<AuctionId> auctions, BiFunction<Delivery, Instant, Delivery> change);
}
