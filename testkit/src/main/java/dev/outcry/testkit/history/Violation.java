package dev.outcry.testkit.history;

import dev.outcry.AuctionId;

/** One broken promise. */
public record Violation(Kind kind, AuctionId auction, String detail) {

    @Override
    public String toString() {
        return kind + " in " + auction + ": " + detail;
    }

    /** Which promise. */
    public enum Kind {
        /** A caller holds a receipt that the log does not bear out. */
        LOST_BID,
        /** One request is stored twice, or was twice accepted as new. */
        DOUBLE_BID,
        /** A stored bid was never sent, or all who sent it were told that it was not applied. */
        REFUSED_BID_STORED,
        /** A bid is stored ahead of one that had been accepted before it was sent. */
        OUT_OF_ORDER,
        /** No state that the auction was in during the call gives the refusal. */
        GROUNDLESS_REFUSAL,
        /** The stored state is not the fold of the log. */
        STATE_DIFFERS,
        /** The rules, given the same bids one at a time, come to another leader, price or outcome. */
        WRONG_DECISION,
        /** A round was closed twice, or never. */
        NOT_ONE_OUTCOME,
        /** Linked lots did not move their ends, or close, together. */
        LINK_BROKEN,
        LOST_EVENT,
        /** A subscriber got an event that the log does not hold. */
        PHANTOM_EVENT,
        EVENT_OUT_OF_ORDER
    }

    /** Takes the violations of one auction. */
    @FunctionalInterface
    interface Sink {
        void report(Kind kind, String detail);
    }
}
