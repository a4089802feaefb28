package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.Percent;
import dev.outcry.Reason;
import dev.outcry.Relist;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.check.Checks;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Puts an unsold lot into a new round. */
final class Relisting {
    private Relisting() {}

    /** Returns when the relist rule starts the next round after an outcome, if it does. */
    static Optional<Instant> dueAfter(Draft draft, Outcome outcome, Instant since) {
        return draft.terms()
                .relist()
                .filter(rule -> rule.on().contains(outcome) && draft.round() <= rule.times())
                .map(rule -> since.plus(rule.delay()));
    }

    static void byRule(Draft draft) {
        Terms terms = draft.terms();
        Relist rule = terms.relist().orElseThrow();
        Terms.Builder next = again(draft).startPrice(cut(draft, terms.startPrice(), rule.startPriceCut()));
        terms.reserve().ifPresent(reserve -> next.reserve(cut(draft, reserve, rule.reserveCut())));
        begin(draft, next.build());
    }

    static Decision byHand(Draft draft, Optional<Terms> newTerms) {
        Optional<Reason> unfit = Awards.whyNotFree(draft);
        if (unfit.isPresent()) {
            return draft.refuse(unfit.get());
        }
        Terms terms = newTerms.orElseGet(() -> again(draft).build());
        if (!Revisions.keepsFixedTerms(draft.terms(), terms)) {
            return draft.refuse(Reason.TERM_IS_FIXED);
        }
        Instant start = terms.startsAt().orElse(draft.now());
        if (!Timing.leavesTimeToBid(draft, start, Lifecycle.plannedEnd(terms, start))) {
            return draft.refuse(Reason.END_TOO_EARLY);
        }
        begin(draft, terms);
        Lifecycle.advance(draft);
        return draft.done();
    }

    /** Returns the last round's terms, to start now and run as long as that round was planned to. */
    private static Terms.Builder again(Draft draft) {
        Instant start = draft.head().round().startsAt();
        Duration length = Duration.between(start, Lifecycle.plannedEnd(draft.terms(), start));
        return draft.terms().toBuilder().startsAtOnce().runsFor(Collections.min(List.of(length, Checks.LONGEST_SPAN)));
    }

    /** Makes a price easier for bidders to reach. */
    private static Money cut(Draft draft, Money price, Percent share) {
        Ladder ladder = draft.ladder();
        long eased = ladder.improve(price.minorUnits(), -share.shareOf(price.minorUnits()));
        return draft.head().money(ladder.better(eased, ladder.bottom()));
    }

    private static void begin(Draft draft, Terms terms) {
        Instant end = Lifecycle.plannedEnd(terms, terms.startsAt().orElse(draft.now()));
        Fact fact = Fact.of(EntryKind.RELISTED)
                .under(terms)
                .about(draft.head().round().firstEntry());
        draft.record(fact, Board.blank(terms, Status.SCHEDULED, end));
    }
}
