package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.time.Duration;
import java.util.Optional;

/** Takes bids out of a round. Nothing is deleted: the bids are marked, and the rest are replayed. */
final class Corrections {
    private Corrections() {}

    static Decision removeBidder(Draft draft, UserId user) {
        if (draft.state().standingOf(user).filter(Standing::isRemoved).isPresent()) {
            return draft.done();
        }
        if (draft.isClosed()) {
            return draft.refuse(Reason.ENDED);
        }
        int paddle = draft.paddleFor(user);
        draft.record(Fact.of(EntryKind.BIDDER_REMOVED).by(paddle));
        replay(draft);
        Deposits.release(draft, draft.state().standing(paddle));
        return draft.done();
    }

    static Decision voidBid(Draft draft, long entry) {
        Optional<LogEntry> bid = findBid(draft, entry);
        if (bid.isEmpty()) {
            return draft.refuse(Reason.UNKNOWN_BID);
        }
        return takeOut(
                draft,
                bid.get(),
                EntryKind.BID_VOIDED,
                draft.isClosed() ? Optional.of(Reason.ENDED) : Optional.empty());
    }

    static Decision retract(Draft draft, UserId user, long entry) {
        Optional<Duration> cutoff = draft.terms().retractionCutoff();
        if (cutoff.isEmpty()) {
            return draft.refuse(Reason.NOT_IN_TERMS);
        }
        Optional<LogEntry> bid = findBid(draft, entry)
                .filter(found -> ownerOf(draft, found).user().equals(user));
        if (bid.isEmpty()) {
            return draft.refuse(Reason.UNKNOWN_BID);
        }
        // An extension does not reopen retraction, or one bidder could bid and retract an auction open for ever.
        boolean inTime = draft.head().round().extensions() == 0
                && draft.now().plus(cutoff.get()).isBefore(draft.board().endsAt());
        Optional<Reason> unfit =
                draft.whyNotLive().or(() -> inTime ? Optional.empty() : Optional.of(Reason.TOO_LATE_TO_RETRACT));
        return takeOut(draft, bid.get(), EntryKind.BID_RETRACTED, unfit);
    }

    /** A bid that is already out makes the command a repeat, which succeeds however late it comes. */
    private static Decision takeOut(Draft draft, LogEntry bid, EntryKind how, Optional<Reason> unfit) {
        Standing owner = ownerOf(draft, bid);
        if (owner.hasVoided(bid)) {
            return draft.done();
        }
        if (unfit.isPresent()) {
            return draft.refuse(unfit.get());
        }
        draft.record(Fact.of(how)
                .by(owner.paddle())
                .at(bid.fact().amount().orElseThrow())
                .about(bid.number()));
        replay(draft);
        return draft.done();
    }

    private static Optional<LogEntry> findBid(Draft draft, long number) {
        return draft.roundLog().stream()
                .filter(entry -> entry.number() == number && entry.kind().isBid())
                .findFirst();
    }

    private static Standing ownerOf(Draft draft, LogEntry bid) {
        return draft.state().standing(bid.fact().paddle().orElseThrow());
    }

    /** Records what the replay finds as plain facts, so that no later reader has to replay anything. */
    private static void replay(Draft draft) {
        Board corrected = draft.bidding().correct(draft);
        draft.record(Fact.of(EntryKind.CORRECTED), corrected);
    }
}
