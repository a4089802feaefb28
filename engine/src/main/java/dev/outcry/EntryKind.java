package dev.outcry;

/** What an entry of an auction's log records. The names are stored. */
public enum EntryKind {
    CREATED,
    STARTED,
    MAXIMUM_BID,
    EXACT_BID,
    SEALED_BID,
    BUY_NOW,
    MAXIMUM_LOWERED,
    BID_RETRACTED,
    BID_VOIDED,
    BIDDER_REMOVED,
    /** A correction changed which bid of a bidder's stands, or left them none. */
    BID_RESTATED,
    /** The price and the leader after a correction's replay. */
    CORRECTED,
    PAUSED,
    RESUMED,
    END_MOVED,
    ENDING_SOON,
    TERMS_REVISED,
    RESERVE_LOWERED,
    CLOSED,
    SOLD,
    SALE_SETTLED,
    SALE_VOIDED,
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
        return this == MAXIMUM_BID || this == EXACT_BID || this == SEALED_BID || this == BUY_NOW;
    }
}
