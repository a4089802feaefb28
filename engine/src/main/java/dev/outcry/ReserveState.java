package dev.outcry;

/** All that the public learns of a reserve. */
public enum ReserveState {
    NONE,
    NOT_MET,
    MET,
    /** There is one, and the bids are still sealed. */
    UNDISCLOSED
}
