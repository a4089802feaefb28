package dev.outcry.house;

import dev.outcry.Bid;
import dev.outcry.Reason;
import java.util.Optional;

/**
 * A check of the host's own, run on the caller's thread before a bid is queued. A guard that throws refuses the bid as
 * {@link Reason#GUARD_FAILED}. A retry of a bid that was accepted gets its receipt whatever the guards say.
 */
@FunctionalInterface
public interface BidGuard {
    /** Returns nothing to let the bid through, or the host's own code to refuse it as {@link Reason#GUARD_REFUSED}. */
    Optional<String> refuse(Bid bid);
}
