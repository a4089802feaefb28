package dev.outcry.events;

/** Follows one auction live, for a page or a socket. It can neither delay nor break a bid. */
public interface Watcher {
    /** Takes the next event. Calls come one at a time, in order, without gap or repeat. */
    void on(PublicEvent event) throws Exception;

    /**
     * Hears, once, that no further event will come. To go on, take a new view and watch from its sequence number. A call
     * of {@link #on} that is too slow is interrupted, and may not have returned yet.
     */
    void dropped(Cause cause);

    /** Why a watch ended without being closed. */
    enum Cause {
        TOO_SLOW,
        /** {@link Watcher#on} threw. */
        FAILED,
        /** The auction does not exist, or has been purged. */
        UNKNOWN_AUCTION,
        HOUSE_CLOSED
    }
}
