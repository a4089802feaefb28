package dev.outcry.benchmarks;

import dev.outcry.BidResult;
import dev.outcry.Reason;

/** What a caller heard. */
enum Answer {
    ACCEPTED,
    REFUSED,
    /** No lock in time. */
    BUSY;

    static Answer of(BidResult result) {
        if (result instanceof BidResult.Refused refused) {
            return refused.reason() == Reason.BUSY ? BUSY : REFUSED;
        }
        return ACCEPTED;
    }
}
