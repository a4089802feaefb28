package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.util.Optional;

/** Who may bid on an auction. */
final class Admission {
    private Admission() {}

    /** Returns why a user may not bid, if they may not. */
    static Optional<Reason> whyNot(Draft draft, UserId user, Clearance clearance) {
        Optional<Standing> standing = draft.state().standingOf(user);
        Optional<Reason> bar = whyExcluded(draft, user).or(clearance::bar);
        // Every deposit is released at the close, so a late bidder must hear that it has ended, not that they owe one.
        boolean depositDue = draft.terms().deposit().isPresent() && !draft.isClosed();
        if (bar.isEmpty()
                && depositDue
                && standing.filter(own -> own.deposit().isPresent()).isEmpty()) {
            return Optional.of(Reason.DEPOSIT_REQUIRED);
        }
        return bar;
    }

    /** Returns why this auction has no place for a user, whatever their account and deposit. */
    static Optional<Reason> whyExcluded(Draft draft, UserId user) {
        Optional<Standing> standing = draft.state().standingOf(user);
        if (draft.terms().seller().filter(user::equals).isPresent()) {
            return Optional.of(Reason.OWN_AUCTION);
        }
        if (standing.filter(Standing::isRemoved).isPresent()) {
            return Optional.of(Reason.REMOVED);
        }
        if (draft.terms().invitationOnly() && standing.filter(Standing::invited).isEmpty()) {
            return Optional.of(Reason.NOT_INVITED);
        }
        return Optional.empty();
    }

    /** Grants or withdraws an invitation. Bids already placed stand. */
    static Decision invite(Draft draft, UserId user, boolean invited) {
        if (!draft.terms().invitationOnly()) {
            return draft.refuse(Reason.NOT_IN_TERMS);
        }
        if (draft.state().standingOf(user).filter(Standing::invited).isPresent() == invited) {
            return draft.done();
        }
        Optional<Reason> bar = draft.isClosed()
                ? Optional.of(Reason.ENDED)
                : whyExcluded(draft, user).filter(reason -> reason != Reason.NOT_INVITED);
        if (invited && bar.isPresent()) {
            return draft.refuse(bar.get());
        }
        draft.record(Fact.of(invited ? EntryKind.INVITED : EntryKind.INVITATION_WITHDRAWN)
                .by(draft.paddleFor(user)));
        return draft.done();
    }
}
