package dev.outcry.fraud;

import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import dev.outcry.rules.Standing;
import java.util.Optional;

/**
 * How one bidder has fared in closed auctions, as it bears on one seller. Immutable.
 *
 * @param auctions how many they bid in
 * @param withSeller how many of those were the seller's
 * @param wins how many of the seller's they won, without the sale being voided
 */
public record TrackRecord(int auctions, int withSeller, int wins) {
    public static final TrackRecord EMPTY = new TrackRecord(0, 0, 0);

    /** Counts one more auction, if it is closed and the bidder did bid in it. */
    public TrackRecord counting(Head head, Standing standing, UserId seller) {
        boolean didBid = standing.stake().isPresent() || !standing.voidedBids().isEmpty();
        if (head.board().status() != Status.CLOSED || !didBid) {
            return this;
        }
        if (!head.terms().seller().equals(Optional.of(seller))) {
            return new TrackRecord(auctions + 1, withSeller, wins);
        }
        boolean won = standing.stake()
                .filter(stake -> stake.stage() == Standing.Stage.WON || stake.stage() == Standing.Stage.SETTLED)
                .isPresent();
        return new TrackRecord(auctions + 1, withSeller + 1, won ? wins + 1 : wins);
    }

    /**
     * Returns whether {@link Signal#ONE_SELLER} holds: five or more auctions were the seller's, they make up three
     * quarters of all, and at most one in five of them was won.
     */
    public boolean favoursSeller() {
        return withSeller >= 5 && withSeller * 4L >= auctions * 3L && wins * 5L <= withSeller;
    }
}
