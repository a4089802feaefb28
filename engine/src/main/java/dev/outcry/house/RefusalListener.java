package dev.outcry.house;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import java.time.Duration;

/**
 * Hears of refused bids, one at a time, on a thread of its own. It can neither delay nor break a bid. Refusals are not
 * stored: those that come while it is 10,000 behind, or that a crash overtakes, are never heard.
 */
@FunctionalInterface
public interface RefusalListener {
    /**
     * Takes note of one refusal.
     *
     * @param waited the time from the call to the answer
     */
    void refused(Bid bid, BidResult.Refused refusal, Duration waited);
}
