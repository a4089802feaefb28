package dev.outcry;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An auction as anyone may see it. It holds no secret, and can be serialised to any visitor.
 *
 * @param round 1, and one more with each relist
 * @param placement its place in a sale, if it was created in one
 * @param uniformPrice whether every winner of several units pays the same
 * @param price of one unit. It is empty before a bid, while sealed, and always when rank-only. For several units it is
 *     the uniform price, or else the worst winning bid. On a clock it is the present price and, once that has
 *     stopped, the last one taken.
 * @param nextMove when a running clock next moves, and to what
 * @param leaderPaddle whose bid the price is; empty for several units and on a clock
 * @param bidCount the bids that stand and that the public has seen, without automatic ones
 * @param unitsTaken how many units the bids that the public can see hold
 * @param nextValidBid the least that a newcomer may bid, which in open bidding gets them a unit if they take a part; empty once
 *     bidding is over
 * @param buyNow the buy-now price, while it is on offer
 * @param buyerAwards whether the buyer will pick the winner, who need not have the best bid
 * @param endsAt the planned end or, once closed, the actual one
 * @param sequence where to start a watch that continues from this view
 * @param serverTime the database's time when the view was made: count down from this, not from the visitor's clock
 */
public record AuctionView(
        AuctionId id,
        int round,
        Optional<Placement> placement,
        Format format,
        Direction direction,
        Status status,
        int quantity,
        boolean uniformPrice,
        Money startPrice,
        Optional<Money> price,
        Optional<PriceMove> nextMove,
        OptionalInt leaderPaddle,
        long bidCount,
        int unitsTaken,
        ReserveState reserve,
        Optional<Money> nextValidBid,
        Optional<Money> buyNow,
        Optional<Money> deposit,
        boolean invitationOnly,
        boolean buyerAwards,
        Instant startsAt,
        Instant endsAt,
        Optional<Outcome> outcome,
        long sequence,
        Instant serverTime) {

    /** Returns the part of this view that every event carries too. */
    public Listing listing() {
        return new Listing(
                id,
                round,
                status,
                price.orElse(startPrice),
                leaderPaddle,
                bidCount,
                unitsTaken,
                reserve,
                endsAt,
                outcome);
    }
}
