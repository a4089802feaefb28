package dev.outcry.events;

import dev.outcry.Listing;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;

/**
 * What every {@link Event} carries.
 *
 * @param sequence unique and rising within the auction, across rounds, though not by one
 * @param at when it was committed, by the database's clock
 * @param listing the auction afterwards, for a host that keeps its own index
 */
public record Envelope(EventType type, long sequence, Instant at, Listing listing, Optional<UserId> seller) {
    @Override
    public String toString() {
        return type + "[" + listing.id() + ", sequence=" + sequence + "]";
    }
}
