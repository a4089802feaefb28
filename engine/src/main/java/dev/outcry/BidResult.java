package dev.outcry;

import java.time.Instant;
import java.util.Optional;

/** The answer to a bid. It is given only once the decision is committed. */
public sealed interface BidResult {
    /**
     * The bid is stored. That does not mean that it leads: see the view's position.
     *
     * @param receipt the same for every copy of the request
     * @param view the auction as the bidder sees it right after this bid or, on a replay, now
     * @param replayed whether an earlier copy of the request had already been accepted
     */
    record Accepted(Receipt receipt, BidderView view, boolean replayed) implements BidResult {}

    /**
     * The bid is not stored, and changed nothing. The same request sent again is decided afresh.
     *
     * @param at the time of the decision
     * @param nextValid the amount that would have been accepted, if the amount was the trouble and there is one
     * @param code the host's own code, if one of its guards refused
     */
    record Refused(Reason reason, Instant at, Optional<Money> nextValid, Optional<String> code) implements BidResult {}
}
