package dev.outcry;

import java.util.List;

/**
 * What came of erasing a user.
 *
 * @param erased how many auctions no longer name them
 * @param remaining the auctions that still do, because the user has a live part in them, an event has yet to be
 *     delivered, or they were busy; erase again later
 */
public record ErasureReport(int erased, List<AuctionId> remaining) {
    public ErasureReport {
        remaining = List.copyOf(remaining);
    }

    public boolean isComplete() {
        return remaining.isEmpty();
    }
}
