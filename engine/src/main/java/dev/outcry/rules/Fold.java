package dev.outcry.rules;

import dev.outcry.Placement;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/**
 * Turns log entries into state. It decides nothing and consults no rule, so a later change to a rule cannot alter what
 * an old log means.
 */
final class Fold {
    private final LogEntry entry;
    private final Fact fact;
    private AuctionState state;
    private Terms terms;
    private Head.Round round;
    private Head.Aftermath aftermath;

    private Fold(AuctionState state, LogEntry entry) {
        this.entry = entry;
        this.fact = entry.fact();
        this.state = state;
        this.terms = state.head().terms();
        this.round = state.head().round();
        this.aftermath = state.head().aftermath();
    }

    static AuctionState first(LogEntry created, Optional<UserId> seller, Optional<Placement> placement) {
        Terms terms = created.fact().terms().orElseThrow().withSeller(seller);
        Head.Round round = Head.Round.fresh(1, 1, terms.startsAt().orElse(created.at()));
        Head.Tip tip = new Head.Tip(1, 1, created.at());
        return AuctionState.of(
                new Head(created.auction(), placement, terms, created.board(), round, Head.Aftermath.NONE, 0, tip),
                List.of());
    }

    /** Applies one entry. The state must hold the standing that the entry changes, if only as a blank. */
    static AuctionState next(AuctionState state, LogEntry entry) {
        return new Fold(state, entry).apply();
    }

    private AuctionState apply() {
        Head before = state.head();
        applyFact();
        if (entry.extendsEnd(before.board())) {
            round = round.extended();
        }
        int paddles = Math.max(before.paddles(), fact.paddle().orElse(0));
        long publicEntry =
                entry.isPublic(before.board()) ? entry.number() : before.tip().publicEntry();
        Head.Tip tip = new Head.Tip(entry.number(), publicEntry, entry.at());
        return state.with(
                new Head(before.id(), before.placement(), terms, entry.board(), round, aftermath, paddles, tip));
    }

    private void applyFact() {
        switch (fact.kind()) {
            case MAXIMUM_BID, EXACT_BID, SEALED_BID, BUY_NOW, RANKED_BID, TAKE -> {
                Standing bidder = standing();
                put(bidder.staking(Optional.of(Stakes.after(bidder.stakeIn(entry.round()), entry, terms.direction()))));
            }
            case UNITS_LOST, UNITS_REGAINED ->
                restake(stake -> stake.holding(fact.units().orElseThrow().held()));
            case MAXIMUM_LOWERED -> restake(stake -> stakeAt(stake.entry()));
            case BID_RESTATED ->
                put(standing()
                        .staking(
                                fact.subject().isPresent()
                                        ? Optional.of(stakeAt(fact.subject().getAsLong()))
                                        : Optional.empty()));
            case TAKE_RESTATED ->
                put(standing()
                        .staking(Optional.of(Stakes.taking(
                                standing().stakeIn(entry.round()),
                                entry.round(),
                                fact.subject().orElseThrow(),
                                fact.portion()))));
            case BID_RETRACTED, BID_VOIDED ->
                put(standing().voiding(fact.subject().orElseThrow()));
            case BIDDER_REMOVED -> put(standing().removedIn(entry.round()));
            case PAUSED -> round = round.paused(entry.at());
            case RESUMED -> round = round.resumed(entry.at());
            case END_MOVED ->
                round = round.pausedAt().isPresent() ? round.resumed(entry.at()).paused(entry.at()) : round;
            case ENDING_SOON -> round = round.withWarning();
            case TERMS_REVISED -> {
                adoptTerms();
                round = round.startingAt(fact.until().orElseThrow());
            }
            case RESERVE_LOWERED ->
                terms = terms.toBuilder().reserve(state.head().money(amount())).build();
            case CLOSED -> {
                round = round.resumed(entry.at());
                aftermath = aftermath.relisting(fact.until());
            }
            case SOLD -> {
                restake(stake -> stake.winning(fact.portion()));
                aftermath = aftermath.afterSale();
            }
            case SALE_SETTLED -> conclude(Standing.Stage.SETTLED, aftermath.withOneSaleLess());
            case SALE_VOIDED ->
                conclude(Standing.Stage.DEFAULTED, aftermath.withOneSaleLess().relisting(fact.until()));
            case BIDS_DECLINED -> aftermath = aftermath.relisting(fact.until());
            case OFFER_MADE -> {
                Head.OpenOffer offer =
                        new Head.OpenOffer(standing().paddle(), fact.until().orElseThrow());
                conclude(Standing.Stage.OFFERED, aftermath.offering(Optional.of(offer)));
            }
            case OFFER_ACCEPTED, OFFER_DECLINED, OFFER_EXPIRED -> aftermath = aftermath.offering(Optional.empty());
            case RELISTED -> {
                adoptTerms();
                round = Head.Round.fresh(
                        entry.round(), entry.number(), terms.startsAt().orElse(entry.at()));
                aftermath = Head.Aftermath.NONE;
            }
            case RELIST_CANCELLED -> aftermath = aftermath.relisting(Optional.empty());
            case INVITED -> put(standing().withInvitation(true));
            case INVITATION_WITHDRAWN -> put(standing().withInvitation(false));
            case DEPOSIT_PAID -> put(standing().holding(fact.amount()));
            case DEPOSIT_APPLIED, DEPOSIT_REFUNDED -> put(standing().holding(OptionalLong.empty()));
            case USER_ERASED -> fact.paddle().ifPresent(paddle -> put(standing().withoutChance()));
            case CREATED, STARTED, CORRECTED, EXTENDED_BY_LINK -> {
                // The board says all there is to say.
            }
        }
    }

    private Standing standing() {
        return state.standing(fact.paddle().orElseThrow());
    }

    private long amount() {
        return fact.amount().orElseThrow();
    }

    private void put(Standing standing) {
        state = state.with(standing);
    }

    private Standing.Stake stakeAt(long bidEntry) {
        return Standing.Stake.bid(entry.round(), amount(), bidEntry, fact.units());
    }

    private void restake(UnaryOperator<Standing.Stake> change) {
        Standing bidder = standing();
        put(bidder.staking(Optional.of(change.apply(bidder.stake().orElseThrow()))));
    }

    private void conclude(Standing.Stage stage, Head.Aftermath next) {
        put(standing().reaching(stage));
        aftermath = next;
    }

    private void adoptTerms() {
        terms = fact.terms().orElseThrow().withSeller(terms.seller());
    }
}
