package dev.outcry;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * An auction as one bidder sees it. It holds their own secrets, so show it to them alone.
 *
 * @param paddle the number that the public knows them by, once they have one
 * @param ownBid their maximum, their best exact bid or their sealed bid
 * @param offer a second-chance offer that awaits their answer
 */
public record BidderView(
        AuctionView auction,
        Position position,
        OptionalInt paddle,
        Optional<Money> ownBid,
        Optional<Offer> offer,
        boolean depositHeld) {
    @Override
    public String toString() {
        return "BidderView[" + auction + ", " + position + "]";
    }
}
