package dev.outcry.rules;

/** How much of an auction must be read for a command. Each level includes the ones before it. */
public enum Needs {
    /** The head, and the standing of the user that the command is about. */
    OWN_STANDING,
    /** The leader's standing too. */
    LEADER,
    ALL_STANDINGS,
    /** Every entry of the current round too. Only corrections go this far. */
    ROUND_LOG;

    /** Returns whether this level asks for all that another does. */
    public boolean includes(Needs other) {
        return compareTo(other) >= 0;
    }
}
