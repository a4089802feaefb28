package dev.outcry;

/** What an entry of an auction's log records. The names are stored. */
public enum EntryKind {
    CREATED,
    STARTED,
    MAXIMUM_BID,
    EXACT_BID,
    SEALED_BID,
    BUY_NOW,
    RANKED_BID,
    /** Units taken from a clock. The amount is the price that the taker saw, and the board has the price that they got. */
    TAKE,
    /** Another bid, or a correction, left a bidder fewer units. */
    UNITS_LOST,
    /** Another bid, or a correction, left a bidder more units. */
    UNITS_REGAINED,
    MAXIMUM_LOWERED,
    BID_RETRACTED,
    BID_VOIDED,
    BIDDER_REMOVED,
    /** A correction changed which bid of a bidder's stands, or left them none. */
    BID_RESTATED,
    /** What a correction left of a bidder's takes at one price. */
    TAKE_RESTATED,
    /** The price and the leader after a correction's replay. */
    CORRECTED,
    PAUSED,
    RESUMED,
    END_MOVED,
    /** Soft close moved the end of a lot that this one is linked to. */
    EXTENDED_BY_LINK,
    ENDING_SOON,
    TERMS_REVISED,
    RESERVE_LOWERED,
    CLOSED,
    SOLD,
    SALE_SETTLED,
    SALE_VOIDED,
    BIDS_DECLINED,
    OFFER_MADE,
    OFFER_ACCEPTED,
    OFFER_DECLINED,
    OFFER_EXPIRED,
    RELISTED,
    RELIST_CANCELLED,
    INVITED,
    INVITATION_WITHDRAWN,
    DEPOSIT_PAID,
    DEPOSIT_APPLIED,
    DEPOSIT_REFUNDED,
    USER_ERASED;

    /** Returns whether the entry is a bid that a bidder placed. */
    public boolean isBid() {
        return switch (this) {
            case MAXIMUM_BID, EXACT_BID, SEALED_BID, BUY_NOW, RANKED_BID, TAKE -> true;
            default -> false;
        };
    }
}
