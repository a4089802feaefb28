package dev.outcry.testkit.history;

import dev.outcry.BidResult;
import dev.outcry.Reason;
import java.time.Instant;

/** What a caller heard about one sending of a bid. */
public sealed interface Answer {

    static Answer of(BidResult result) {
        if (result instanceof BidResult.Accepted accepted) {
            return new Accepted(accepted.receipt().entry(), accepted.receipt().at(), accepted.replayed());
        }
        BidResult.Refused refused = (BidResult.Refused) result;
        return new Refused(refused.reason(), refused.at());
    }

    /** Returns whether a careful caller stops sending the bid. */
    default boolean isFinal() {
        return this instanceof Accepted || (this instanceof Refused refused && refused.reason() != Reason.BUSY);
    }

    /** The receipt's entry and time. */
    record Accepted(long entry, Instant at, boolean replayed) implements Answer {}

    record Refused(Reason reason, Instant at) implements Answer {}

    /** A {@link dev.outcry.StoreException}, which says that the bid was not applied. */
    record Failed() implements Answer {}

    /** An {@link dev.outcry.OutcomeUnknownException}, or no answer before the caller died. */
    record Unknown() implements Answer {}
}
