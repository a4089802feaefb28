package dev.outcry;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * An auction as an operator sees it, secrets included. Never show it to a bidder or a visitor.
 *
 * @param terms the terms of the current round, as they now stand
 * @param leader who leads or, once closed, led; where the format shows no leader, whose bid is best
 * @param acceptedBids the bids accepted in this round: with hidden raises and voided bids, without automatic ones
 * @param awards every sale that stands, in paddle order; empty until sold
 * @param bidders everyone who has a paddle, in paddle order
 * @param relistsAt when the next round starts by rule
 */
public record AuctionDetail(
        AuctionView view,
        Terms terms,
        Optional<UserId> leader,
        long acceptedBids,
        List<Award> awards,
        List<Bidder> bidders,
        Optional<Offer> offer,
        Optional<Instant> relistsAt) {
    public AuctionDetail {
        awards = List.copyOf(awards);
        bidders = List.copyOf(bidders);
    }

    @Override
    public String toString() {
        return "AuctionDetail[" + view + "]";
    }

    /**
     * One paddle's holder.
     *
     * @param bid their maximum, their best exact bid or their sealed bid in this round
     * @param units as in {@link BidderView}
     */
    public record Bidder(
            int paddle,
            UserId user,
            Position position,
            Optional<Money> bid,
            Optional<Units> units,
            boolean depositHeld) {
        @Override
        public String toString() {
            return "Bidder[paddle=" + paddle + ", " + position + "]";
        }
    }
}
