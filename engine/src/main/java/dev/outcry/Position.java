package dev.outcry;

/** Where one bidder stands in an auction's current round. */
public enum Position {
    NOT_BIDDING,
    /** They lead, or hold some units. They win only if the reserve is met. */
    WINNING,
    OUTBID,
    /** Their sealed or rank-only bid is in, and nothing is decided. */
    PENDING,
    WON,
    NOT_WON,
    REMOVED
}
