package dev.outcry;

import java.time.Instant;

/** The answer to any change that is not a bid. It is given only once the decision is committed. */
public sealed interface ActionResult {
    /**
     * Returns this result if the action was done.
     *
     * @throws RefusedException if it was refused
     */
    Done orThrow();

    /**
     * The auction is as the action asked.
     *
     * @param changed false if it already was, as when an action is repeated
     */
    record Done(AuctionView view, boolean changed) implements ActionResult {
        @Override
        public Done orThrow() {
            return this;
        }
    }

    /**
     * The action does not fit the auction's state, and changed nothing.
     *
     * @param at the time of the decision
     */
    record Refused(Reason reason, Instant at) implements ActionResult {
        @Override
        public Done orThrow() {
            throw new RefusedException(reason, "the action was refused");
        }
    }
}
