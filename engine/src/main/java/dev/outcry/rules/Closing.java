package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Format;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.ReserveState;
import dev.outcry.SealedPrice;
import dev.outcry.Status;
import dev.outcry.Terms;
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
        Terms terms = head.terms();
        return terms.format() == Format.SEALED || terms.deposit().isPresent() ? Needs.ALL_STANDINGS : Needs.LEADER;
    }

    static void close(Draft draft, Relists relists) {
        Board board = draft.board();
        boolean anyBid = board.lead().isPresent();
        if (draft.terms().format() == Format.SEALED) {
            List<Standing> ranking = draft.ladder().rank(draft.state().standings(), draft.round());
            anyBid = !ranking.isEmpty();
            board = board.ledBy(unseal(draft.ladder(), ranking), draft.ladder());
        }
        Outcome outcome = !anyBid
                ? Outcome.NO_BIDS
                : board.reserve() == ReserveState.NOT_MET ? Outcome.RESERVE_NOT_MET : Outcome.SOLD;
        Optional<Instant> relistsAt =
                relists == Relists.BY_RULE ? Relisting.dueAfter(draft, outcome, board.endsAt()) : Optional.empty();
        finish(draft, board, outcome, relistsAt);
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
            finish(draft, draft.board(), Outcome.CANCELLED, Optional.empty());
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

    /** Returns the winner of a sealed auction and what they pay. A best bid that misses the reserve stays sealed. */
    private static Optional<Lead> unseal(Ladder ladder, List<Standing> ranking) {
        if (ranking.isEmpty() || !ladder.meetsReserve(amountOf(ranking.get(0)))) {
            return Optional.empty();
        }
        Terms terms = ladder.terms();
        long price = amountOf(ranking.get(0));
        if (terms.sealedPrice() == SealedPrice.SECOND) {
            long runnerUp = ranking.size() > 1 ? amountOf(ranking.get(1)) : ladder.start();
            price = ladder.better(
                    runnerUp, terms.reserve().orElse(terms.startPrice()).minorUnits());
        }
        return Optional.of(Lead.outright(ranking.get(0).paddle(), price));
    }

    private static long amountOf(Standing standing) {
        return standing.stake().orElseThrow().amount();
    }

    private static void finish(Draft draft, Board board, Outcome outcome, Optional<Instant> relistsAt) {
        boolean ranItsTime = draft.head().statusAt(draft.now()) == Status.ENDED;
        Board closed = board.closedAs(outcome).endingAt(ranItsTime ? board.endsAt() : draft.now());
        draft.record(Fact.of(EntryKind.CLOSED).lasting(relistsAt), closed);
        if (outcome == Outcome.SOLD) {
            Sales.sell(draft, closed.lead().orElseThrow());
        }
        Deposits.releaseAll(draft);
    }
}
