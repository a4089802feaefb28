package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.Reason;
import dev.outcry.Units;
import java.util.Optional;

/** Takes or refuses a bid. The checks stand in the order in which refusals are promised. */
final class Placing {
    private Placing() {}

    static Decision place(Draft draft, Bid bid, Clearance clearance) {
        if (!bid.auction().equals(draft.head().id())) {
            return draft.refuse(Reason.UNKNOWN_AUCTION);
        }
        Optional<Reason> bar = Admission.whyNot(draft, bid.bidder(), clearance).or(draft::whyNotLive);
        return bar.isPresent() ? draft.refuse(bar.get()) : weigh(draft, bid, clearance);
    }

    /** Judges the amount and the units of a bid that may be placed. */
    static Decision weigh(Draft draft, Bid bid, Clearance clearance) {
        if (!bid.amount().currency().equals(draft.terms().currency())) {
            return draft.refuse(Reason.WRONG_CURRENCY);
        }
        if (bid.units() > draft.terms().quantity()) {
            return draft.refuse(Reason.TOO_MANY_UNITS);
        }
        Bidding bidding = draft.bidding();
        // Before any comparison with other bids, or this refusal would tell who would have led.
        if (clearance.headroom().isPresent() && !clearance.covers(bidding.exposureWith(draft, bid))) {
            return draft.refuse(Reason.OVER_LIMIT);
        }
        if (bid.kind() == Bid.Kind.BUY_NOW) {
            return Buying.buy(draft, bid);
        }
        Ladder ladder = draft.ladder();
        if (ladder.beats(bid.amount().minorUnits(), ladder.top())) {
            return draft.refuse(Reason.BELOW_FLOOR, bidding.nextValid(draft.board(), draft.stakeOf(bid.bidder())));
        }
        return bidding.place(draft, bid);
    }

    /** Returns the fact of a bid that is about to be recorded, handing its bidder a paddle if they have none. */
    static Fact factOf(Draft draft, Bid bid, Optional<Units> units) {
        return Fact.of(Receipts.kindOf(bid, draft.terms()), draft.paddleFor(bid.bidder()), bid, units);
    }

    static Units unitsOf(Bid bid, int held) {
        return new Units(bid.units(), bid.allOrNothing(), held);
    }
}
