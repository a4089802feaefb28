package dev.outcry.fraud;

/** Where the review of a flag stands. The names are stored. */
public enum FlagStatus {
    OPEN,
    /** An operator found nothing wrong. Only a signal that the flag does not list opens it again. */
    DISMISSED,
    /** An operator blocked the bidder. */
    UPHELD
}
