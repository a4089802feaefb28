package dev.outcry;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * One entry of an auction's log as an operator sees it, secrets included.
 *
 * @param bidder the user whom the entry is about
 * @param amount a bid's full amount, or the sum that the kind names
 * @param units those that the entry is about, in a lot of several or on a clock
 * @param subject the entry that this one refers to, such as a voided bid
 * @param terms the terms that the entry put in force
 * @param audit who acted and why, if an operator did
 * @param extended whether the entry set off a soft-close extension
 * @param listing the auction after the entry
 */
public record TimelineEntry(
        long entry,
        Instant at,
        EntryKind kind,
        OptionalInt paddle,
        Optional<UserId> bidder,
        Optional<Money> amount,
        Optional<Units> units,
        Optional<RequestId> request,
        OptionalLong subject,
        Optional<Terms> terms,
        Optional<Audit> audit,
        boolean extended,
        Listing listing) {
    @Override
    public String toString() {
        return "TimelineEntry[" + entry + ", " + kind + ", at=" + at + "]";
    }
}
