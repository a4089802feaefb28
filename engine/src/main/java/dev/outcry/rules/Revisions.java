package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.ReserveState;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;

/** Changes of mind that need no replay: new terms before the first bid, a lower reserve, a lower maximum. */
final class Revisions {
    private Revisions() {}

    /** Returns whether new terms keep what gives old log entries and standings their meaning. */
    static boolean keepsFixedTerms(Terms old, Terms next) {
        return old.format() == next.format()
                && old.direction() == next.direction()
                && old.currency().equals(next.currency())
                && old.seller().equals(next.seller());
    }

    static boolean keepsSchedule(Terms old, Terms next) {
        return old.startsAt().equals(next.startsAt())
                && old.endsAt().equals(next.endsAt())
                && old.runsFor().equals(next.runsFor());
    }

    static Decision revise(Draft draft, Terms terms) {
        Terms old = draft.terms();
        if (draft.isClosed()) {
            return draft.refuse(Reason.ENDED);
        }
        if (terms.equals(old)) {
            return draft.done();
        }
        if (draft.board().acceptedBids() > 0) {
            return draft.refuse(Reason.HAS_BIDS);
        }
        if (!keepsFixedTerms(old, terms) || !Links.allow(draft.head(), terms)) {
            return draft.refuse(Reason.TERM_IS_FIXED);
        }
        if (!old.deposit().equals(terms.deposit())
                && draft.state().standings().stream()
                        .anyMatch(standing -> standing.deposit().isPresent())) {
            return draft.refuse(Reason.DEPOSIT_ALREADY_HELD);
        }
        Instant start = draft.head().round().startsAt();
        Board board = Board.blank(terms, draft.board().status(), draft.board().endsAt());
        if (!keepsSchedule(old, terms)) {
            if (board.status() == Status.PAUSED) {
                return draft.refuse(Reason.PAUSED);
            }
            start = terms.startsAt().orElse(start.isAfter(draft.now()) ? draft.now() : start);
            board = board.endingAt(Lifecycle.plannedEnd(terms, start))
                    .in(start.isAfter(draft.now()) ? Status.SCHEDULED : board.status());
            if (!Timing.leavesTimeToBid(draft, start, board.endsAt())) {
                return draft.refuse(Reason.END_TOO_EARLY);
            }
        }
        draft.record(Fact.of(EntryKind.TERMS_REVISED).under(terms).lasting(Optional.of(start)), board);
        Lifecycle.advance(draft);
        return draft.done();
    }

    /** Eases an unmet reserve: in a reverse auction, that is upward. */
    static Decision lowerReserve(Draft draft, Money reserve) {
        Optional<Money> old = draft.terms().reserve();
        if (old.isEmpty()) {
            return draft.refuse(Reason.NOT_IN_TERMS);
        }
        if (old.get().equals(reserve)) {
            return draft.done();
        }
        if (draft.isClosed()) {
            return draft.refuse(Reason.ENDED);
        }
        if (!reserve.currency().equals(draft.terms().currency())) {
            return draft.refuse(Reason.WRONG_CURRENCY);
        }
        if (draft.board().reserve() == ReserveState.MET) {
            return draft.refuse(Reason.RESERVE_ALREADY_MET);
        }
        if (draft.ladder().beats(reserve.minorUnits(), old.get().minorUnits())) {
            return draft.refuse(Reason.NOT_LOWERED);
        }
        Ladder eased = new Ladder(draft.terms().toBuilder().reserve(reserve).build());
        Board board = draft.board();
        draft.record(
                Fact.of(EntryKind.RESERVE_LOWERED).at(reserve.minorUnits()),
                board.lead().isEmpty()
                        ? board
                        : board.ledBy(board.lead().map(new Contest(eased)::jumpToReserve), eased));
        return draft.done();
    }

    static Decision lowerMaximum(Draft draft, UserId user, Money maximum) {
        if (!draft.terms().maximumMayBeLowered()) {
            return draft.refuse(Reason.NOT_IN_TERMS);
        }
        Optional<Reason> notLive = draft.whyNotLive();
        if (notLive.isPresent()) {
            return draft.refuse(notLive.get());
        }
        if (!maximum.currency().equals(draft.terms().currency())) {
            return draft.refuse(Reason.WRONG_CURRENCY);
        }
        Optional<Lead> own = draft.state()
                .standingOf(user)
                .flatMap(standing -> draft.board().lead().filter(lead -> lead.paddle() == standing.paddle()));
        if (own.isEmpty()) {
            return draft.refuse(Reason.NOT_LEADING);
        }
        Ladder ladder = draft.ladder();
        Lead lead = own.get();
        long amount = maximum.minorUnits();
        if (ladder.reaches(amount, lead.maximum())) {
            return amount == lead.maximum() ? draft.done() : draft.refuse(Reason.NOT_LOWERED);
        }
        if (!ladder.reaches(amount, lead.price())) {
            return draft.refuse(ladder.shortfall(), OptionalLong.of(lead.price()));
        }
        draft.record(
                Fact.of(EntryKind.MAXIMUM_LOWERED).by(lead.paddle()).at(amount),
                draft.board().ledBy(Optional.of(lead.upTo(amount)), ladder));
        return draft.done();
    }
}
