package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;

/** Decides a round whose terms leave the award to the buyer. Deposits are held until then. */
final class BuyersChoice {
    private BuyersChoice() {}

    static Decision award(Draft draft, UserId supplier) {
        if (draft.terms().buyerAwards() && draft.hasWon(supplier)) {
            return draft.done();
        }
        Optional<Reason> unfit = whyNotOpen(draft);
        Optional<Standing.Stake> bid = draft.stakeOf(supplier);
        if (unfit.isPresent() || bid.isEmpty()) {
            return draft.refuse(unfit.orElse(Reason.UNKNOWN_BID));
        }
        Awards.sell(
                draft, Hammer.Win.ofOneUnit(draft.paddleFor(supplier), bid.get().amount()), draft.board());
        Deposits.releaseAll(draft);
        return draft.done();
    }

    static Decision decline(Draft draft) {
        if (draft.board().outcome().equals(Optional.of(Outcome.DECLINED))) {
            return draft.done();
        }
        Optional<Reason> unfit = whyNotOpen(draft);
        if (unfit.isPresent()) {
            return draft.refuse(unfit.get());
        }
        Optional<Instant> relistsAt = Relisting.dueAfter(draft, Outcome.DECLINED, draft.now());
        draft.record(
                Fact.of(EntryKind.BIDS_DECLINED).lasting(relistsAt),
                draft.board().closedAs(Outcome.DECLINED));
        Deposits.releaseAll(draft);
        return draft.done();
    }

    private static Optional<Reason> whyNotOpen(Draft draft) {
        if (!draft.terms().buyerAwards()) {
            return Optional.of(Reason.NOT_IN_TERMS);
        }
        return draft.head().awaitsAward()
                ? Optional.empty()
                : Awards.whyNotFree(draft).or(() -> Optional.of(Reason.NO_AWARD_PENDING));
    }
}
