package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;

/** Sales, and their settling or voiding, winner by winner. No unit is ever sold twice. */
final class Awards {
    private Awards() {}

    /** Every route to a sale ends here. */
    static void sell(Draft draft, Hammer.Win win, Board board) {
        draft.record(Fact.of(EntryKind.SOLD).by(win.paddle()).covering(win.portion()), board.closedAs(Outcome.SOLD));
    }

    static Decision settle(Draft draft, UserId buyer) {
        if (draft.hasReached(buyer, Standing.Stage.SETTLED)) {
            return draft.done();
        }
        if (!draft.hasReached(buyer, Standing.Stage.WON)) {
            return draft.refuse(Reason.NO_SUCH_SALE);
        }
        for (Portion won : draft.stakeOf(buyer).orElseThrow().awards()) {
            draft.record(
                    Fact.of(EntryKind.SALE_SETTLED).by(draft.paddleFor(buyer)).covering(won));
        }
        return draft.done();
    }

    /** The lot stays sold while any other buyer's sale stands. */
    static Decision voidSale(Draft draft, UserId buyer) {
        if (draft.hasReached(buyer, Standing.Stage.DEFAULTED)) {
            return draft.done();
        }
        if (!draft.hasReached(buyer, Standing.Stage.WON)) {
            return draft.refuse(
                    draft.hasReached(buyer, Standing.Stage.SETTLED) ? Reason.ALREADY_SETTLED : Reason.NO_SUCH_SALE);
        }
        for (Portion won : draft.stakeOf(buyer).orElseThrow().awards()) {
            Fact voided =
                    Fact.of(EntryKind.SALE_VOIDED).by(draft.paddleFor(buyer)).covering(won);
            Optional<Uptake> rest =
                    draft.board().uptake().map(sold -> new Uptake(sold.units() - won.units(), sold.price()));
            Board board = draft.board().takenUp(rest);
            if (rest.isPresent() && rest.get().units() > 0) {
                draft.record(voided, board);
            } else {
                Optional<Instant> relistsAt = Relisting.dueAfter(draft, Outcome.SALE_VOIDED, draft.now());
                draft.record(voided.lasting(relistsAt), board.closedAs(Outcome.SALE_VOIDED));
            }
        }
        return draft.done();
    }

    /** Returns why the lot is not free to be offered on or relisted, if it is not. */
    static Optional<Reason> whyNotFree(Draft draft) {
        if (!draft.isClosed()) {
            return Optional.of(Reason.NOT_CLOSED);
        }
        return switch (draft.board().outcome().orElseThrow()) {
            case SOLD -> Optional.of(Reason.ALREADY_SOLD);
            case AWAITING_AWARD -> Optional.of(Reason.AWARD_PENDING);
            case NO_BIDS, RESERVE_NOT_MET, CANCELLED, SALE_VOIDED, DECLINED ->
                draft.head().aftermath().offer().map(open -> Reason.OFFER_OPEN);
        };
    }
}
