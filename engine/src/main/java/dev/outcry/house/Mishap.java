package dev.outcry.house;

import dev.outcry.OutcomeUnknownException;

/** Trouble that a host's test can stage for a bid, to see that its own code copes. */
public enum Mishap {
    /** The bid is refused as {@code BUSY}. */
    BUSY,
    /** The bid is decided as usual, and stored if accepted, but its caller gets {@link OutcomeUnknownException}. */
    UNKNOWN_BUT_STORED,
    /** The bid never reaches the store, and its caller gets {@link OutcomeUnknownException}. */
    UNKNOWN_AND_NOT_STORED
}
