package dev.outcry;

/** Why a bid or an action was refused. Only {@link #BUSY} is worth retrying unchanged. */
public enum Reason {
    /** The queue was full, or the lock or the database was not to be had in time. This attempt was not applied. */
    BUSY,
    UNKNOWN_AUCTION,
    UNKNOWN_SALE,
    /** The bidder has used this request id on this auction for a different bid. */
    REQUEST_CONFLICT,

    /** The seller never bids. */
    OWN_AUCTION,
    /** An operator removed the bidder from this auction. */
    REMOVED,
    /** The bidder is blocked on the whole site. */
    BLOCKED,
    BLOCKED_BY_SELLER,
    ACCOUNT_ON_HOLD,
    NOT_INVITED,
    DEPOSIT_REQUIRED,
    /** One of the host's guards refused, and the refusal carries its code. */
    GUARD_REFUSED,
    /** One of the host's guards threw an exception. */
    GUARD_FAILED,

    NOT_STARTED,
    PAUSED,
    ENDED,

    WRONG_CURRENCY,
    /** The bid asks for more units than the lot has or, all or nothing, than a clock has left. */
    TOO_MANY_UNITS,
    /** The bidder has already taken from this clock at 1,000 prices. */
    TOO_MANY_TAKES,
    /** At its full amount, the bid would take the bidder past their limit. */
    OVER_LIMIT,
    TOO_LOW,
    /** What {@link #TOO_LOW} is in a reverse auction. */
    TOO_HIGH,
    /** A reverse bid is under the floor. */
    BELOW_FLOOR,
    ALREADY_LEADING,
    /** An open bid asks for fewer units than the bidder's last, or would leave them fewer than they hold. */
    FEWER_UNITS,
    BUY_NOW_UNAVAILABLE,
    /** The amount sent is not the buy-now price. */
    BUY_NOW_PRICE_DIFFERS,

    /** The auction exists, and was created with other terms. */
    TERMS_CONFLICT,
    /** The auction's terms do not provide for this action. */
    NOT_IN_TERMS,
    /** New terms would change the format, direction, currency or seller, or how a linked lot closes. */
    TERM_IS_FIXED,
    /** Terms change only before the first bid. */
    HAS_BIDS,
    /** The end would not be after both the start and the present. */
    END_TOO_EARLY,
    RESERVE_ALREADY_MET,
    /** The new reserve or maximum goes the wrong way. */
    NOT_LOWERED,
    NOT_LEADING,
    /** No such bid stands in this round, or it is somebody else's. */
    UNKNOWN_BID,
    TOO_LATE_TO_RETRACT,
    NOT_CLOSED,
    CANCELLED,
    ALREADY_SOLD,
    /** The lot is not sold to this buyer. */
    NO_SUCH_SALE,
    ALREADY_SETTLED,
    /** The buyer must award the lot or decline the bids first. */
    AWARD_PENDING,
    /** The round ended in a way that leaves the buyer nothing to choose. */
    NO_AWARD_PENDING,
    /** A second-chance offer must be answered or expire first. */
    OFFER_OPEN,
    /** No offer to this bidder is open. */
    NO_OFFER,
    /** Nobody is left to offer the lot to. */
    NO_NEXT_BIDDER,
    /** A deposit is already held: under another payment reference, or of the amount that new terms would change. */
    DEPOSIT_ALREADY_HELD,
    /** The user still has a part in the auction: a live bid or lot, a pending sale, an offer or a deposit. */
    STILL_INVOLVED,
    /** Imported bids do not lead to what the old system shows. */
    IMPORT_MISMATCH
}
