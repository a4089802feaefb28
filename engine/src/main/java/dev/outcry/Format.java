package dev.outcry;

/** How bids are made and shown. Each format runs in either {@link Direction}. */
public enum Format {
    /** Open bidding in which the price goes to each bid's amount. */
    STANDARD,
    /** Open bidding in which a bid is a hidden maximum, and Outcry bids for its owner. */
    PROXY,
    /** Nobody sees an amount, and the best bid wins at the close. */
    SEALED
}
