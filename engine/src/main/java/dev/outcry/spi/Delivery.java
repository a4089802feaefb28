package dev.outcry.spi;

import dev.outcry.AuctionId;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The events of one auction that one subscriber has yet to handle. The row goes when none are left.
 *
 * @param nextSequence no event before this one is left
 * @param lastSequence no event after this one is queued
 * @param dueAt when it may next be taken: at once, after a back-off, or when its lease runs out
 * @param holder the process that has leased it
 * @param failures how often in a row the next event has failed
 * @param error the kind of the last failure
 */
public record Delivery(
        long subscriber,
        AuctionId auction,
        long nextSequence,
        long lastSequence,
        Instant dueAt,
        OptionalLong holder,
        int failures,
        Optional<String> error) {

    public static Delivery fresh(
            long subscriber, AuctionId auction, long nextSequence, long lastSequence, Instant now) {
        return new Delivery(
                subscriber, auction, nextSequence, lastSequence, now, OptionalLong.empty(), 0, Optional.empty());
    }

    public boolean isDone() {
        return nextSequence > lastSequence;
    }

    public Delivery upTo(long last) {
        return new Delivery(subscriber, auction, nextSequence, last, dueAt, holder, failures, error);
    }

    public Delivery held(OptionalLong newHolder, Instant until) {
        return new Delivery(subscriber, auction, nextSequence, lastSequence, until, newHolder, failures, error);
    }

    /** Returns this delivery moved on. Progress clears the record of failures. */
    public Delivery from(long next) {
        return next == nextSequence
                ? this
                : new Delivery(subscriber, auction, next, lastSequence, dueAt, holder, 0, Optional.empty());
    }

    public Delivery failed(String cause) {
        return new Delivery(
                subscriber, auction, nextSequence, lastSequence, dueAt, holder, failures + 1, Optional.of(cause));
    }
}
