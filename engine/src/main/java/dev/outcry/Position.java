package dev.outcry;

/** Where one bidder stands in an auction's current round. */
public enum Position {
    NOT_BIDDING,
    /** They lead. They win only if the reserve is met. */
    WINNING,
    OUTBID,
    /** Their sealed bid is in. */
    PENDING,
    WON,
    NOT_WON,
    REMOVED
}
