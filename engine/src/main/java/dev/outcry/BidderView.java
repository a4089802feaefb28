package dev.outcry;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An auction as one bidder sees it. It holds their own secrets, so show it to them alone.
 *
 * @param paddle the number that the public knows them by, once they have one
 * @param ownBid their maximum, their best exact bid, their sealed bid, or the last price that they took
 * @param nextValidBid the least that they may bid next, which for units and ranks depends on their own last bid; empty once
 *     bidding is over
 * @param priceToFit a price at which their skipped all-or-nothing bid would get its units, in open bidding; lists of
 *     auctions leave it out
 * @param units what they ask for and hold, in a lot of several or on a clock; once closed, they hold what they won
 * @param rank their place in a rank-only auction, from 1; lists of auctions leave it out
 * @param awards what they have won
 * @param offer a second-chance offer that awaits their answer
 */
public record BidderView(
        AuctionView auction,
        Position position,
        OptionalInt paddle,
        Optional<Money> ownBid,
        Optional<Money> nextValidBid,
        Optional<Money> priceToFit,
        Optional<Units> units,
        OptionalInt rank,
        List<Award> awards,
        Optional<Offer> offer,
        boolean depositHeld) {
    public BidderView {
        awards = List.copyOf(awards);
    }

    /** Returns how many units they would have if the auction ended now and the reserve were met, or have won. */
    public int unitsHeld() {
        return units.map(Units::held).orElse(position == Position.WINNING || position == Position.WON ? 1 : 0);
    }

    @Override
    public String toString() {
        return "BidderView[" + auction + ", " + position + "]";
    }
}
