package dev.outcry.testkit.history;

import dev.outcry.Bid;

/**
 * One sending of a bid. A resend is another call.
 *
 * @param sentAt a moment before the bid was sent, on a monotonic clock that all callers share
 * @param heardAt a moment after the answer came, on the same clock
 */
public record Call(Bid bid, long sentAt, long heardAt, Answer answer) {

    public static Call unanswered(Bid bid, long sentAt) {
        return new Call(bid, sentAt, Long.MAX_VALUE, new Answer.Unknown());
    }

    /** Returns whether the answer leaves it possible that this very call stored the bid. */
    boolean mayHaveStored() {
        return answer instanceof Answer.Unknown || isFirstAcceptance();
    }

    boolean isFirstAcceptance() {
        return answer instanceof Answer.Accepted accepted && !accepted.replayed();
    }
}
