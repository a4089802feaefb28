package dev.outcry.rules;

import dev.outcry.Terms;
import dev.outcry.UserId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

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

    static AuctionState first(LogEntry created, Optional<UserId> seller) {
        Terms terms = created.fact().terms().orElseThrow().withSeller(seller);
        Head.Round round = Head.Round.fresh(1, 1, terms.startsAt().orElse(created.at()));
        Head.Tip tip = new Head.Tip(1, 1, created.at());
        return AuctionState.of(
                new Head(created.auction(), terms, created.board(), round, Head.Aftermath.NONE, 0, tip), List.of());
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
        return state.with(new Head(before.id(), terms, entry.board(), round, aftermath, paddles, tip));
    }

    private void applyFact() {
        switch (fact.kind()) {
            case MAXIMUM_BID, EXACT_BID -> {
                Optional<Standing.Stake> best = standing().stakeIn(entry.round());
                if (best.isEmpty()
                        || terms.direction().beats(amount(), best.get().amount())) {
                    stake(entry.number());
                }
            }
            case SEALED_BID, BUY_NOW -> stake(entry.number());
            case MAXIMUM_LOWERED -> stake(standing().stake().orElseThrow().entry());
            case BID_RESTATED ->
                fact.subject().ifPresentOrElse(this::stake, () -> put(standing().staking(Optional.empty())));
            case BID_RETRACTED, BID_VOIDED ->
                put(standing().voiding(fact.subject().orElseThrow()));
            case BIDDER_REMOVED -> put(standing().removedIn(entry.round()));
            case PAUSED -> round = round.pausedSince(Optional.of(entry.at()));
            case RESUMED -> round = round.pausedSince(Optional.empty());
            case END_MOVED -> round = round.pausedSince(round.pausedAt().map(earlier -> entry.at()));
            case ENDING_SOON -> round = round.withWarning();
            case TERMS_REVISED -> {
                adoptTerms();
                round = round.startingAt(fact.until().orElseThrow());
            }
            case RESERVE_LOWERED ->
                terms = terms.toBuilder().reserve(state.head().money(amount())).build();
            case CLOSED -> {
                round = round.pausedSince(Optional.empty());
                aftermath = aftermath.relisting(fact.until());
            }
            case SOLD -> conclude(Standing.Stage.WON, Head.Aftermath.UNSETTLED);
            case SALE_SETTLED -> conclude(Standing.Stage.SETTLED, Head.Aftermath.NONE);
            case SALE_VOIDED -> conclude(Standing.Stage.DEFAULTED, Head.Aftermath.NONE.relisting(fact.until()));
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
            case CREATED, STARTED, CORRECTED -> {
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

    private void stake(long bidEntry) {
        put(standing().staking(Optional.of(new Standing.Stake(entry.round(), amount(), bidEntry, Standing.Stage.BID))));
    }

    private void conclude(Standing.Stage stage, Head.Aftermath next) {
        put(standing().reaching(stage));
        aftermath = next;
    }

    private void adoptTerms() {
        terms = fact.terms().orElseThrow().withSeller(terms.seller());
    }
}
