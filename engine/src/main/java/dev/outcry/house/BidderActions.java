package dev.outcry.house;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Money;
import dev.outcry.Receipt;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.rules.Clearance;
import dev.outcry.rules.Command;

/**
 * What one bidder can do besides bidding. Each action is safe to repeat, and one that does not fit the auction's state
 * is refused with the reason. Thread-safe.
 */
public final class BidderActions {
    private final Parts parts;
    private final UserId bidder;

    BidderActions(Parts parts, UserId bidder) {
        this.parts = parts;
        this.bidder = bidder;
    }

    /**
     * Takes back one of their bids, where the terms allow it and while there is time. The other bids are replayed.
     *
     * @param entry from the bid's {@link Receipt}
     */
    public ActionResult retract(AuctionId auction, long entry) {
        return parts.act(auction, new Command.Retract(bidder, entry));
    }

    /** Lowers their leading maximum, as far as the price, where the terms allow it. In a reverse auction that is upward. */
    public ActionResult lowerMaximum(AuctionId auction, Money maximum) {
        return parts.act(auction, new Command.LowerMaximum(bidder, Checks.present("maximum", maximum)));
    }

    /** Buys the lot at the price of the second-chance offer that is open to them. Blocks and limits apply as to a bid. */
    public ActionResult acceptOffer(AuctionId auction) {
        return parts.act(auction, new Command.AcceptOffer(bidder, Clearance.FREE));
    }

    public ActionResult declineOffer(AuctionId auction) {
        return parts.act(auction, new Command.DeclineOffer(bidder));
    }
}
