package dev.outcry.fraud;

import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;

/**
 * A bidder whose score on one auction has reached the threshold. It is a reason to look and no proof, and it is for
 * operators only.
 *
 * @param score every signal found against them so far, with its points
 * @param raisedAt when it last gained a signal
 * @param review who dismissed or upheld it, and why
 * @param opinion the second opinion on these signals, once it has come
 */
public record Flag(
        AuctionId auction,
        UserId bidder,
        int paddle,
        Score score,
        FlagStatus status,
        Instant raisedAt,
        Optional<Audit> review,
        Optional<Opinion> opinion) {
    @Override
    public String toString() {
        return "Flag[" + auction + ", paddle=" + paddle + ", " + status + ", " + score.points() + "]";
    }
}
