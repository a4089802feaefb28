package dev.outcry;

import java.time.Instant;

/**
 * A second-chance offer of an unsold lot, for its bidder and for operators.
 *
 * @param price the bidder's own best bid
 */
public record Offer(UserId bidder, Money price, Instant expiresAt) {
    @Override
    public String toString() {
        return "Offer[expiresAt=" + expiresAt + "]";
    }
}
