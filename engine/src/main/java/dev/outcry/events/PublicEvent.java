package dev.outcry.events;

import dev.outcry.AuctionId;
import dev.outcry.HistoryLine;
import dev.outcry.Listing;
import dev.outcry.Money;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Something that happened to an auction, as any visitor may see it. A hidden raise, an offer or a deposit is no event.
 *
 * @param sequence that of the same {@link Event}: rising, though not by one
 * @param listing the auction afterwards
 * @param nextValidBid the least that a challenger may bid afterwards; empty once closed, for a past round and on a clock
 * @param bids the lines that it adds to the history, oldest first; a correction may void earlier ones
 */
public record PublicEvent(
        EventType type,
        AuctionId auction,
        int round,
        long sequence,
        Instant at,
        Listing listing,
        Optional<Money> nextValidBid,
        List<HistoryLine> bids) {
    public PublicEvent {
        bids = List.copyOf(bids);
    }
}
