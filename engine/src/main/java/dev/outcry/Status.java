package dev.outcry;

/** Where an auction's current round stands. */
public enum Status {
    SCHEDULED,
    LIVE,
    PAUSED,
    /** The end has passed, and the outcome is about to be recorded. Only views show this. */
    ENDED,
    /** The round has an {@link Outcome}. */
    CLOSED
}
