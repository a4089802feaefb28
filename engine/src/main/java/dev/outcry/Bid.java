package dev.outcry;

import dev.outcry.check.Checks;
import java.util.Optional;

/**
 * One request to bid. Sending an equal one again is always safe.
 *
 * @param context where the bid came from, for fraud scoring; it plays no part in the decision
 */
public record Bid(
        AuctionId auction, UserId bidder, Money amount, RequestId request, Kind kind, Optional<BidContext> context) {
    public Bid {
        Checks.present("auction", auction);
        Checks.present("bidder", bidder);
        Checks.present("amount", amount);
        Checks.present("request", request);
        Checks.present("kind", kind);
        Checks.present("context", context);
    }

    /** Makes the usual bid of the auction's format: a maximum in a proxy auction, and exact in the others. */
    public static Bid of(AuctionId auction, UserId bidder, Money amount, RequestId request) {
        return new Bid(auction, bidder, amount, request, Kind.USUAL, Optional.empty());
    }

    /** Makes a bid that takes the price to its amount if it leads, even in a proxy auction. */
    public static Bid exact(AuctionId auction, UserId bidder, Money amount, RequestId request) {
        return new Bid(auction, bidder, amount, request, Kind.EXACT, Optional.empty());
    }

    /**
     * Buys the lot outright.
     *
     * @param seen the buy-now price that the buyer saw; the bid is refused if that is no longer the price
     */
    public static Bid buyNow(AuctionId auction, UserId buyer, Money seen, RequestId request) {
        return new Bid(auction, buyer, seen, request, Kind.BUY_NOW, Optional.empty());
    }

    /** Returns this bid with a note of where it came from. */
    public Bid from(BidContext origin) {
        return new Bid(auction, bidder, amount, request, kind, Optional.of(Checks.present("context", origin)));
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
