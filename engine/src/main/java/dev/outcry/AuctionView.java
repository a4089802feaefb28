package dev.outcry;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An auction as anyone may see it. It holds no secret, and can be serialised to any visitor.
 *
 * @param round 1, and one more with each relist
 * @param price empty before a bid, and while sealed
 * @param leaderPaddle whose bid the price is
 * @param bidCount the bids that stand and that the public has seen, without automatic ones
 * @param nextValidBid the least that a challenger may bid; empty once bidding is over
 * @param buyNow the buy-now price, while it is on offer
 * @param endsAt the planned end or, once closed, the actual one
 * @param sequence where to start a watch that continues from this view
 * @param serverTime the database's time when the view was made: count down from this, not from the visitor's clock
 */
public record AuctionView(
        AuctionId id,
        int round,
        Format format,
        Direction direction,
        Status status,
        Money startPrice,
        Optional<Money> price,
        OptionalInt leaderPaddle,
        long bidCount,
        ReserveState reserve,
        Optional<Money> nextValidBid,
        Optional<Money> buyNow,
        Optional<Money> deposit,
        boolean invitationOnly,
        Instant startsAt,
        Instant endsAt,
        Optional<Outcome> outcome,
        long sequence,
        Instant serverTime) {

    /** Returns the part of this view that every event carries too. */
    public Listing listing() {
        return new Listing(
                id, round, status, price.orElse(startPrice), leaderPaddle, bidCount, reserve, endsAt, outcome);
    }
}
