package dev.outcry;

/** How bids are made and shown. Each format but {@link #RANK_ONLY} runs in either {@link Direction}. */
public enum Format {
    /** Open bidding in which the price goes to each bid's amount. */
    STANDARD,
    /** Open bidding in which a bid is a hidden maximum, and Outcry bids for its owner. */
    PROXY,
    /** Nobody sees an amount, and the best bid wins at the close. */
    SEALED,
    /** The price eases with time, and whoever takes a unit has it at the price of that moment. */
    CLOCK,
    /** A reverse auction in which each supplier sees their own rank, and nobody's price. */
    RANK_ONLY
}
