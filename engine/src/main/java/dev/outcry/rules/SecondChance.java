package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Offer;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Offers of an unsold single unit to the bidders who did not win it, one at a time. */
final class SecondChance {
    private SecondChance() {}

    /** Offers the lot to the best bidder who has not had their chance, at their own best bid. */
    static Decision offer(Draft draft, Duration validFor) {
        if (draft.terms().quantity() > 1) {
            return draft.refuse(Reason.NOT_IN_TERMS);
        }
        Optional<Reason> unfit = Closing.isCancelled(draft) ? Optional.of(Reason.CANCELLED) : Awards.whyNotFree(draft);
        if (unfit.isPresent()) {
            return unfit.get() == Reason.OFFER_OPEN ? draft.done() : draft.refuse(unfit.get());
        }
        for (Standing standing : draft.bestFirst()) {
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
        if (draft.hasWon(user)) {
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
        Awards.sell(
                draft,
                Hammer.Win.ofOneUnit(paddle, price),
                draft.bidding().soldOn(draft, Lead.outright(paddle, price)));
        return draft.done();
    }

    static Decision declineOffer(Draft draft, UserId user) {
        if (offerTo(draft, user).isEmpty()) {
            return draft.hasReached(user, Standing.Stage.OFFERED) ? draft.done() : draft.refuse(Reason.NO_OFFER);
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
}
