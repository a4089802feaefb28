package dev.outcry;

/** All that the public learns of a reserve. */
public enum ReserveState {
    NONE,
    NOT_MET,
    MET,
    /** There is one, and only the close will tell: bids are sealed or rank-only, or the lot has several units. */
    UNDISCLOSED
}
