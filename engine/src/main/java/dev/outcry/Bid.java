package dev.outcry;

import dev.outcry.check.Checks;
import java.util.Optional;

/**
 * One request to bid. Sending an equal one again is always safe.
 *
 * @param amount for each unit; the amount times the units may be at most {@link Money#MAX_MINOR_UNITS}
 * @param units from 1 to {@link Terms#MAX_QUANTITY}
 * @param allOrNothing whether the bid refuses a part of its units; never so for a single unit
 * @param context where the bid came from, for fraud scoring; it plays no part in the decision
 */
public record Bid(
        AuctionId auction,
        UserId bidder,
        Money amount,
        int units,
        boolean allOrNothing,
        RequestId request,
        Kind kind,
        Optional<BidContext> context) {
    public Bid {
        Checks.present("auction", auction);
        Checks.present("bidder", bidder);
        Checks.present("amount", amount);
        Checks.within("units", units, 1, Terms.MAX_QUANTITY);
        amount.requireRoomFor(units, "amount times units");
        allOrNothing = allOrNothing && units > 1;
        Checks.present("request", request);
        Checks.present("kind", kind);
        Checks.present("context", context);
    }

    /**
     * Makes the usual bid of the auction's format, for one unit: a maximum in a proxy auction, and exact in the others. On
     * a clock, send the price that the taker saw: they get the present price, if that is no worse for them.
     */
    public static Bid of(AuctionId auction, UserId bidder, Money amount, RequestId request) {
        return new Bid(auction, bidder, amount, 1, false, request, Kind.USUAL, Optional.empty());
    }

    /** Makes a bid that takes the price to its amount if it leads, even in a proxy auction. */
    public static Bid exact(AuctionId auction, UserId bidder, Money amount, RequestId request) {
        return new Bid(auction, bidder, amount, 1, false, request, Kind.EXACT, Optional.empty());
    }

    /**
     * Buys the lot outright.
     *
     * @param seen the buy-now price that the buyer saw; the bid is refused if that is no longer the price
     */
    public static Bid buyNow(AuctionId auction, UserId buyer, Money seen, RequestId request) {
        return new Bid(auction, buyer, seen, 1, false, request, Kind.BUY_NOW, Optional.empty());
    }

    /** Returns this bid for a number of units, of which it takes as many as it can get. */
    public Bid forUnits(int wanted) {
        return new Bid(auction, bidder, amount, wanted, false, request, kind, context);
    }

    /** Returns this bid for a number of units, of which it takes all or none. */
    public Bid forAllOrNothing(int wanted) {
        return new Bid(auction, bidder, amount, wanted, true, request, kind, context);
    }

    /** Returns this bid with a note of where it came from. */
    public Bid from(BidContext origin) {
        return new Bid(
                auction,
                bidder,
                amount,
                units,
                allOrNothing,
                request,
                kind,
                Optional.of(Checks.present("context", origin)));
    }

    @Override
    public String toString() {
        return "Bid[" + auction + ", " + kind + "]";
    }

    /** What the amount means. */
    public enum Kind {
        USUAL,
        EXACT,
        BUY_NOW
    }
}
