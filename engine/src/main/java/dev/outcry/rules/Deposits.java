package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.PaymentReference;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A deposit is held from its payment until its bidder is removed or the round is decided, and is released once. */
final class Deposits {
    private Deposits() {}

    static Decision record(Draft draft, UserId user, PaymentReference reference) {
        Optional<Standing> standing = draft.state().standingOf(user);
        List<PaymentReference> earlier = standing.map(Standing::payments).orElse(List.of());
        if (earlier.contains(reference)) {
            return draft.done();
        }
        Optional<Money> deposit = draft.terms().deposit();
        if (deposit.isEmpty()) {
            return draft.refuse(Reason.NOT_IN_TERMS);
        }
        Optional<Reason> bar = Admission.whyExcluded(draft, user);
        if (bar.isPresent() || draft.isClosed()) {
            return draft.refuse(bar.orElse(Reason.ENDED));
        }
        if (standing.filter(own -> own.deposit().isPresent()).isPresent()) {
            return draft.refuse(Reason.DEPOSIT_ALREADY_HELD);
        }
        int paddle = draft.paddleFor(user);
        draft.identify(
                paddle,
                user,
                Stream.concat(earlier.stream(), Stream.of(reference)).toList());
        draft.record(Fact.of(EntryKind.DEPOSIT_PAID)
                .by(paddle)
                .at(deposit.get().minorUnits())
                .about(earlier.size()));
        return draft.done();
    }

    /** Applies the winner's deposit and refunds the others. */
    static void releaseAll(Draft draft) {
        if (draft.terms().deposit().isPresent()) {
            draft.state().standings().forEach(standing -> release(draft, standing));
        }
    }

    static void release(Draft draft, Standing standing) {
        if (standing.deposit().isPresent()) {
            boolean won = standing.stakeIn(draft.round())
                    .filter(stake -> stake.stage().isAward())
                    .isPresent();
            draft.record(Fact.of(won ? EntryKind.DEPOSIT_APPLIED : EntryKind.DEPOSIT_REFUNDED)
                    .by(standing.paddle())
                    .at(standing.deposit().getAsLong())
                    .about(standing.payments().size() - 1L));
        }
    }
}
