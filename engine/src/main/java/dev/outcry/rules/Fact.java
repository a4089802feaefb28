package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * What one log entry says happened. It names a paddle, never a user.
 *
 * @param amount a bid, a sale or offer price, a new reserve or a deposit
 * @param subject an entry that is voided or that now stands; for a relist, the first entry of the round before; for a
 *     deposit, which of the bidder's payments it is, from 0
 * @param until when an offer expires, when a closed lot relists, or when a revised auction starts
 * @param terms those that a creation, a revision or a relist puts in force, without the seller
 */
public record Fact(
        EntryKind kind,
        OptionalInt paddle,
        OptionalLong amount,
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
                OptionalLong.empty(),
                Optional.empty(),
                Optional.empty());
    }

    Fact by(int newPaddle) {
        return new Fact(kind, OptionalInt.of(newPaddle), amount, request, subject, until, terms);
    }

    Fact at(long newAmount) {
        return new Fact(kind, paddle, OptionalLong.of(newAmount), request, subject, until, terms);
    }

    Fact requestedAs(RequestId id) {
        return new Fact(kind, paddle, amount, Optional.of(id), subject, until, terms);
    }

    Fact about(long newSubject) {
        return new Fact(kind, paddle, amount, request, OptionalLong.of(newSubject), until, terms);
    }

    Fact lasting(Optional<Instant> deadline) {
        return new Fact(kind, paddle, amount, request, subject, deadline, terms);
    }

    Fact under(Terms newTerms) {
        return new Fact(
                kind, paddle, amount, request, subject, until, Optional.of(newTerms.withSeller(Optional.empty())));
    }

    @Override
    public String toString() {
        return "Fact[" + kind + "]";
    }
}
