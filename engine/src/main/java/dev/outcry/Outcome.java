package dev.outcry;

/** What became of a closed round. A voided sale, an accepted second-chance offer or the buyer's decision changes it. */
public enum Outcome {
    /** The lot, or at least one of its units, is sold. */
    SOLD,
    NO_BIDS,
    RESERVE_NOT_MET,
    CANCELLED,
    /** The lot was sold, and no buyer paid. */
    SALE_VOIDED,
    /** The bids are final, and the buyer has yet to choose among them. */
    AWAITING_AWARD,
    /** The buyer chose none of the bids. */
    DECLINED
}
