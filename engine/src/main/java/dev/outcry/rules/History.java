package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.HistoryLine;
import dev.outcry.Money;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads the public bid history off the log. */
public final class History {
    private History() {}

    /**
     * Returns the lines that an entry adds to the history, oldest first: none, one or two. No line is marked as voided,
     * since only later entries can tell.
     *
     * @param before the board of the entry before
     */
    public static List<HistoryLine> lines(Board before, LogEntry entry, Currency currency) {
        if (!entry.kind().isBid() && entry.kind() != EntryKind.RESERVE_LOWERED) {
            return List.of();
        }
        Lines lines = new Lines(entry, currency);
        if (entry.kind() == EntryKind.SEALED_BID || entry.kind() == EntryKind.RANKED_BID) {
            return List.of(lines.own(Optional.empty(), OptionalInt.empty()));
        }
        if (entry.fact().units().isPresent()) {
            Portion bid = entry.bid();
            return List.of(lines.own(Optional.of(new Money(bid.price(), currency)), OptionalInt.of(bid.units())));
        }
        if (entry.board().lead().isEmpty()) {
            return List.of();
        }
        Lead lead = entry.board().lead().get();
        boolean moved = !entry.board().showsSameLeadAs(before);
        if (entry.kind() == EntryKind.RESERVE_LOWERED) {
            return moved ? List.of(lines.automatic(lead.paddle(), lead.price())) : List.of();
        }
        int bidder = entry.fact().paddle().orElseThrow();
        if (bidder != lead.paddle()) {
            return List.of(
                    lines.placed(bidder, entry.fact().amount().orElseThrow()),
                    lines.automatic(lead.paddle(), lead.price()));
        }
        if (!moved) {
            return List.of();
        }
        HistoryLine leading = lines.placed(bidder, lead.price());
        // A purchase does not test the leader's maximum, so that stays hidden.
        return before.lead()
                .filter(old ->
                        old.paddle() != bidder && old.maximum() != old.price() && entry.kind() != EntryKind.BUY_NOW)
                .map(beaten -> List.of(lines.automatic(beaten.paddle(), beaten.maximum()), leading))
                .orElse(List.of(leading));
    }

    private record Lines(LogEntry entry, Currency currency) {
        HistoryLine own(Optional<Money> amount, OptionalInt units) {
            return new HistoryLine(
                    entry.number(), entry.fact().paddle().orElseThrow(), amount, units, false, false, entry.at());
        }

        HistoryLine placed(int paddle, long amount) {
            return line(paddle, amount, false);
        }

        HistoryLine automatic(int paddle, long amount) {
            return line(paddle, amount, true);
        }

        private HistoryLine line(int paddle, long amount, boolean automatic) {
            return new HistoryLine(
                    entry.number(),
                    paddle,
                    Optional.of(new Money(amount, currency)),
                    OptionalInt.empty(),
                    automatic,
                    false,
                    entry.at());
        }
    }
}
