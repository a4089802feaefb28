package dev.outcry;

/** What became of a closed round. A voided sale or an accepted second-chance offer changes it. */
public enum Outcome {
    SOLD,
    NO_BIDS,
    RESERVE_NOT_MET,
    CANCELLED,
    /** The lot was sold, and the buyer did not pay. */
    SALE_VOIDED
}
