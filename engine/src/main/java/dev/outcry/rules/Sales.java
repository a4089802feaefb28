package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Offer;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** What follows the close: settling or voiding a sale, and second-chance offers. A lot is never sold twice. */
final class Sales {
    private Sales() {}

    /** Every route to a sale ends here. */
    static void sell(Draft draft, Lead buyer) {
        Board sold = draft.board().ledBy(Optional.of(buyer), draft.ladder()).closedAs(Outcome.SOLD);
        draft.record(Fact.of(EntryKind.SOLD).by(buyer.paddle()).at(buyer.price()), sold);
    }

    static Decision settle(Draft draft, UserId buyer) {
        if (hasReached(draft, buyer, Standing.Stage.SETTLED)) {
            return draft.done();
        }
        if (!hasReached(draft, buyer, Standing.Stage.WON)) {
            return draft.refuse(Reason.NO_SUCH_SALE);
        }
        draft.record(aboutSale(draft, EntryKind.SALE_SETTLED, buyer));
        return draft.done();
    }

    static Decision voidSale(Draft draft, UserId buyer) {
        if (hasReached(draft, buyer, Standing.Stage.DEFAULTED)) {
            return draft.done();
        }
        if (!hasReached(draft, buyer, Standing.Stage.WON)) {
            return draft.refuse(
                    hasReached(draft, buyer, Standing.Stage.SETTLED) ? Reason.ALREADY_SETTLED : Reason.NO_SUCH_SALE);
        }
        Optional<Instant> relistsAt = Relisting.dueAfter(draft, Outcome.SALE_VOIDED, draft.now());
        draft.record(
                aboutSale(draft, EntryKind.SALE_VOIDED, buyer).lasting(relistsAt),
                draft.board().closedAs(Outcome.SALE_VOIDED));
        return draft.done();
    }

    /** Returns why the lot is not free to be offered on or relisted, if it is not. */
    static Optional<Reason> whyNotFree(Draft draft) {
        if (!draft.isClosed()) {
            return Optional.of(Reason.NOT_CLOSED);
        }
        if (draft.board().outcome().orElseThrow() == Outcome.SOLD) {
            return Optional.of(Reason.ALREADY_SOLD);
        }
        return draft.head().aftermath().offer().map(open -> Reason.OFFER_OPEN);
    }

    /** Offers the lot to the best bidder who has not had their chance, at their own best bid. */
    static Decision offer(Draft draft, Duration validFor) {
        Optional<Reason> unfit = Closing.isCancelled(draft) ? Optional.of(Reason.CANCELLED) : whyNotFree(draft);
        if (unfit.isPresent()) {
            return unfit.get() == Reason.OFFER_OPEN ? draft.done() : draft.refuse(unfit.get());
        }
        for (Standing standing : draft.ladder().rank(draft.state().standings(), draft.round())) {
            Standing.Stake stake = standing.stake().orElseThrow();
            if (stake.stage() == Standing.Stage.BID) {
                Instant expiry = draft.now().plus(validFor);
                draft.record(Fact.of(EntryKind.OFFER_MADE)
                        .by(standing.paddle())
                        .at(stake.amount())
                        .lasting(Optional.of(expiry)));
                return draft.done();
            }
        }
        return draft.refuse(Reason.NO_NEXT_BIDDER);
    }

    static Decision acceptOffer(Draft draft, UserId user, Clearance clearance) {
        if (draft.stakeOf(user).filter(stake -> stake.stage().isAward()).isPresent()) {
            return draft.done();
        }
        Optional<Offer> offer = offerTo(draft, user);
        if (offer.isEmpty()) {
            return draft.refuse(Reason.NO_OFFER);
        }
        long price = offer.get().price().minorUnits();
        if (clearance.bar().isPresent() || !clearance.covers(price)) {
            return draft.refuse(clearance.bar().orElse(Reason.OVER_LIMIT));
        }
        int paddle = draft.paddleFor(user);
        draft.record(Fact.of(EntryKind.OFFER_ACCEPTED).by(paddle).at(price));
        sell(draft, Lead.outright(paddle, price));
        return draft.done();
    }

    static Decision declineOffer(Draft draft, UserId user) {
        if (offerTo(draft, user).isEmpty()) {
            return hasReached(draft, user, Standing.Stage.OFFERED) ? draft.done() : draft.refuse(Reason.NO_OFFER);
        }
        draft.record(Fact.of(EntryKind.OFFER_DECLINED).by(draft.paddleFor(user)));
        return draft.done();
    }

    static Optional<Offer> offerTo(Head head, Standing standing) {
        return head.aftermath()
                .offer()
                .filter(open -> open.paddle() == standing.paddle())
                .flatMap(open -> standing.stake()
                        .map(stake -> new Offer(standing.user(), head.money(stake.amount()), open.expiresAt())));
    }

    private static Optional<Offer> offerTo(Draft draft, UserId user) {
        return draft.state().standingOf(user).flatMap(standing -> offerTo(draft.head(), standing));
    }

    private static boolean hasReached(Draft draft, UserId user, Standing.Stage stage) {
        return draft.stakeOf(user).filter(stake -> stake.stage() == stage).isPresent();
    }

    private static Fact aboutSale(Draft draft, EntryKind kind, UserId buyer) {
        return Fact.of(kind).by(draft.paddleFor(buyer)).at(draft.board().listedPrice());
    }
}
