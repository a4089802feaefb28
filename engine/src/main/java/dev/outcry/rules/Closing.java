package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.Status;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The hammer: gives a round its one outcome. */
final class Closing {
    /** Whether an unsold lot may go into another round by itself. */
    enum Relists {
        BY_RULE,
        NEVER
    }

    private Closing() {}

    static Needs needs(Head head) {
        return head.terms().deposit().isPresent()
                ? Needs.ALL_STANDINGS
                : Bidding.under(head.terms()).needsToClose();
    }

    static void close(Draft draft, Relists relists) {
        Hammer hammer = draft.bidding().hammer(draft);
        Optional<Instant> relistsAt = relists == Relists.BY_RULE
                ? Relisting.dueAfter(draft, hammer.outcome(), draft.board().endsAt())
                : Optional.empty();
        finish(draft, hammer, relistsAt);
    }

    /** An operator's early end is final: the lot does not relist by rule, so a repeat cannot end the next round. */
    static Decision endNow(Draft draft) {
        if (draft.isClosed()) {
            return isCancelled(draft) ? draft.refuse(Reason.CANCELLED) : draft.done();
        }
        if (draft.board().status() == Status.SCHEDULED) {
            return draft.refuse(Reason.NOT_STARTED);
        }
        close(draft, Relists.NEVER);
        return draft.done();
    }

    /** Cancels the round or, between rounds, the relist that is pending. */
    static Decision cancel(Draft draft) {
        if (!draft.isClosed()) {
            finish(
                    draft,
                    new Hammer(draft.board().takenUp(Optional.empty()), Outcome.CANCELLED, List.of()),
                    Optional.empty());
        } else if (draft.head().aftermath().relistsAt().isPresent()) {
            draft.record(Fact.of(EntryKind.RELIST_CANCELLED));
        } else if (!isCancelled(draft) && !isRelistCalledOff(draft)) {
            return draft.refuse(Reason.ENDED);
        }
        return draft.done();
    }

    static boolean isCancelled(Draft draft) {
        return draft.board().outcome().equals(Optional.of(Outcome.CANCELLED));
    }

    /** With no relist pending, one that the rule calls for can only have been stopped by an operator. */
    private static boolean isRelistCalledOff(Draft draft) {
        return Relisting.dueAfter(draft, draft.board().outcome().orElseThrow(), draft.now())
                .isPresent();
    }

    private static void finish(Draft draft, Hammer hammer, Optional<Instant> relistsAt) {
        boolean ranItsTime = draft.head().statusAt(draft.now()) == Status.ENDED;
        Board closed = hammer.board().closedAs(hammer.outcome());
        draft.record(Fact.of(EntryKind.CLOSED).lasting(relistsAt), ranItsTime ? closed : closed.endingAt(draft.now()));
        hammer.wins().forEach(win -> Awards.sell(draft, win, draft.board()));
        if (draft.head().isDecided()) {
            Deposits.releaseAll(draft);
        }
    }
}
