package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.Units;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * What one log entry says happened. It names a paddle, never a user.
 *
 * @param amount a bid, a sale or offer price, a new reserve or a deposit
 * @param units those that a bid asks for and then holds, that a bidder is left with, or that a sale is of; empty for
 *     a single unit that no clock sells
 * @param subject an entry that is voided or that now stands; for a relist, the first entry of the round before; for a
 *     deposit, which of the bidder's payments it is, from 0
 * @param until when an offer expires, when a closed lot relists, or when a revised auction starts
 * @param terms those that a creation, a revision or a relist puts in force, without the seller
 */
public record Fact(
        EntryKind kind,
        OptionalInt paddle,
        OptionalLong amount,
        Optional<Units> units,
        Optional<RequestId> request,
        OptionalLong subject,
        Optional<Instant> until,
        Optional<Terms> terms) {

    static Fact of(EntryKind kind) {
        return new Fact(
                kind,
                OptionalInt.empty(),
                OptionalLong.empty(),
                Optional.empty(),
                Optional.empty(),
                OptionalLong.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** Makes the fact of a bid. */
    static Fact of(EntryKind kind, int paddle, Bid bid, Optional<Units> units) {
        return new Fact(
                kind,
                OptionalInt.of(paddle),
                OptionalLong.of(bid.amount().minorUnits()),
                units,
                Optional.of(bid.request()),
                OptionalLong.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** Returns how many units the fact names: one, unless it says otherwise. */
    public int unitsAsked() {
        return units.isPresent() ? units.get().asked() : 1;
    }

    Fact by(int newPaddle) {
        return new Fact(kind, OptionalInt.of(newPaddle), amount, units, request, subject, until, terms);
    }

    Fact at(long newAmount) {
        return new Fact(kind, paddle, OptionalLong.of(newAmount), units, request, subject, until, terms);
    }

    Fact counting(Optional<Units> newUnits) {
        return new Fact(kind, paddle, amount, newUnits, request, subject, until, terms);
    }

    Fact covering(Portion portion) {
        return at(portion.price())
                .counting(portion.units() == 1 ? Optional.empty() : Optional.of(Units.holding(portion.units())));
    }

    /** Returns what {@link #covering} recorded. */
    Portion portion() {
        return new Portion(unitsAsked(), amount.orElseThrow());
    }

    Fact about(long newSubject) {
        return new Fact(kind, paddle, amount, units, request, OptionalLong.of(newSubject), until, terms);
    }

    Fact lasting(Optional<Instant> deadline) {
        return new Fact(kind, paddle, amount, units, request, subject, deadline, terms);
    }

    Fact under(Terms newTerms) {
        return new Fact(
                kind,
                paddle,
                amount,
                units,
                request,
                subject,
                until,
                Optional.of(newTerms.withSeller(Optional.empty())));
    }

    @Override
    public String toString() {
        return "Fact[" + kind + "]";
    }
}
