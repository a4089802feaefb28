package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;

/** A command on the write path, with the way to turn its decision into an answer. */
public abstract sealed class Task<R> permits BidTask, ActionTask, OpeningTask, SaleTask, EnrolTask {
    private final AuctionId auction;

    Task(AuctionId auction) {
        this.auction = auction;
    }

    final AuctionId auction() {
        return auction;
    }

    /** Returns the user whose standing must be at hand. */
    Optional<UserId> user() {
        return Optional.empty();
    }

    /** Returns whether the task commits its user to pay, so that their restrictions must be at hand too. */
    boolean needsClearance() {
        return false;
    }

    /**
     * Decides the task. It has no effect outside the lot, since a batch may be computed several times.
     *
     * @return nothing if the lot first needs something more to be read or locked
     */
    abstract Optional<R> decide(Lot lot);

    /** Returns the final answer, given the one from an earlier attempt whose commit may have landed after all. */
    R reconcile(R doubted, R latest) {
        return latest;
    }

    /** Returns the answer for a task that was never applied because there was no room or no time. */
    abstract R busy(Instant at);
}
