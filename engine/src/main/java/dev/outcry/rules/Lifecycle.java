package dev.outcry.rules;

import dev.outcry.AuctionId;
import dev.outcry.EntryKind;
import dev.outcry.Placement;
import dev.outcry.Status;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.Optional;

/** How an auction begins, and what the clock does to it. */
final class Lifecycle {
    private Lifecycle() {}

    static Draft open(AuctionId id, Terms terms, Optional<Placement> placement, Instant now) {
        Board board = Board.blank(
                terms, Status.SCHEDULED, plannedEnd(terms, terms.startsAt().orElse(now)));
        Fact created = Fact.of(EntryKind.CREATED).under(terms);
        return Draft.opening(new LogEntry(id, 1, 1, now, created, board, Optional.empty()), terms.seller(), placement);
    }

    static Instant plannedEnd(Terms terms, Instant start) {
        return terms.endsAt().orElseGet(() -> start.plus(terms.runsFor().orElseThrow()));
    }

    /** Takes every step that is due. It ends, because a new round always ends after the present. */
    static void advance(Draft draft) {
        while (draft.head().isDue(draft.now())) {
            Head head = draft.head();
            if (head.board().status() == Status.SCHEDULED) {
                draft.record(Fact.of(EntryKind.STARTED), head.board().in(Status.LIVE));
            } else if (head.statusAt(draft.now()) == Status.ENDED) {
                Closing.close(draft, Closing.Relists.BY_RULE);
            } else if (!draft.isClosed()) {
                draft.record(Fact.of(EntryKind.ENDING_SOON));
            } else if (head.aftermath().offer().isPresent()) {
                draft.record(Fact.of(EntryKind.OFFER_EXPIRED)
                        .by(head.aftermath().offer().get().paddle()));
            } else {
                Relisting.byRule(draft);
            }
        }
    }
}
