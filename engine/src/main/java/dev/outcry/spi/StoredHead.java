package dev.outcry.spi;

import dev.outcry.AuctionId;
import dev.outcry.rules.Head;
import java.util.Set;

/**
 * A head as a store keeps it.
 *
 * @param version 1 when first stored, and higher after every commit or fence
 * @param enrolled the subscribers from the beginning for whom this auction's past has been queued
 */
public record StoredHead(Head head, long version, Set<Long> enrolled) {
    public StoredHead {
        enrolled = Set.copyOf(enrolled);
    }

    public AuctionId id() {
        return head.id();
    }
}
