package dev.outcry;

/** What the winner of a sealed auction pays. */
public enum SealedPrice {
    /** Their own bid. */
    FIRST,
    /** The best of the runner-up's bid, the reserve and the start price. */
    SECOND
}
