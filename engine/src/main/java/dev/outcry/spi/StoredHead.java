package dev.outcry.spi;

import dev.outcry.AuctionId;
import dev.outcry.rules.Head;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A head as a store keeps it.
 *
 * @param incarnation drawn at random when first stored, to tell the auction from an earlier one that had its id
 * @param version 1 when first stored, and higher after every commit or fence
 * @param enrolled the subscribers from the beginning for whom this auction's past has been queued
 */
public record StoredHead(Head head, long incarnation, long version, Set<Long> enrolled) {
    public StoredHead {
        enrolled = Set.copyOf(enrolled);
    }

    /** Returns the first version of a new auction. */
    public static StoredHead first(Head head, Set<Long> enrolled) {
        return new StoredHead(head, ThreadLocalRandom.current().nextLong(Long.MAX_VALUE), 1, enrolled);
    }

    /** Returns the version that follows this one. */
    public StoredHead next(Head nextHead, Set<Long> nowEnrolled) {
        return new StoredHead(nextHead, incarnation, version + 1, nowEnrolled);
    }

    public AuctionId id() {
        return head.id();
    }
}
