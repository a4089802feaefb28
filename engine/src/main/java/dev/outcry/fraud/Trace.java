package dev.outcry.fraud;

import dev.outcry.AuctionId;
import dev.outcry.BidContext;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * What is kept of a {@link BidContext}: keyed hashes, which match only within one auction.
 *
 * @param paddle the bidder's, or {@link #SELLER}
 * @param accountAge in whole seconds
 */
public record Trace(
        AuctionId auction,
        int paddle,
        Optional<String> network,
        Optional<String> device,
        Optional<Duration> accountAge,
        Instant expiresAt) {
    /** Stands for the seller, who has no paddle. */
    public static final int SELLER = 0;

    private static final int SLOTS = 16;

    /**
     * Returns which of its paddle's few places this trace is stored in, replacing what was there. So a bidder who keeps
     * changing address can grow neither the store nor the cost of scoring.
     */
    public int slot() {
        return Math.floorMod((network.orElse("") + " " + device.orElse("")).hashCode(), SLOTS);
    }

    @Override
    public String toString() {
        return "Trace[" + auction + ", paddle=" + paddle + "]";
    }
}
