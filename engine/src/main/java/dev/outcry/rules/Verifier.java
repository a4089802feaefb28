package dev.outcry.rules;

import dev.outcry.EntryKind;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Folds a stored log and compares the result with the stored state. Feed it the entries in order, a page at a time if
 * need be. Differences name fields and paddles, never values. Not thread-safe.
 */
public final class Verifier {
    private final Head head;
    private final List<Standing> standings;
    private final List<String> differences = new ArrayList<>();
    private @Nullable AuctionState folded;

    public Verifier(Head head, List<Standing> standings) {
        this.head = head;
        this.standings = List.copyOf(standings);
    }

    /** Takes the next entry. Once one does not fit, the rest are ignored. */
    public void accept(LogEntry entry) {
        if (!differences.isEmpty()) {
            return;
        }
        long expected = folded == null ? 1 : folded.head().tip().entry() + 1;
        if (entry.number() != expected) {
            differences.add("log entry " + expected + " is missing");
            return;
        }
        try {
            folded = folded == null ? begin(entry) : extend(folded, entry);
        } catch (IllegalStateException | NoSuchElementException unfit) {
            differences.add("log entry " + expected + " lacks a column or names a paddle that has no standing");
        } catch (IllegalArgumentException impossible) {
            differences.add("log entry " + expected + " holds a value that the terms do not allow");
        }
    }

    /** Returns the state that the entries so far fold to. It is empty before the first, and once one has not fitted. */
    public Optional<AuctionState> state() {
        return differences.isEmpty() ? Optional.ofNullable(folded) : Optional.empty();
    }

    /** Returns every difference found, once all entries are in. Empty means that the state equals the log. */
    public List<String> differences() {
        if (!differences.isEmpty()) {
            return List.copyOf(differences);
        }
        if (folded == null) {
            return List.of("the log is empty");
        }
        AuctionState fromLog = folded;
        List<String> found = new ArrayList<>();
        compare(found, "terms", fromLog.head().terms(), head.terms());
        compare(found, "board", fromLog.head().board(), head.board());
        compare(found, "round", fromLog.head().round(), head.round());
        compare(found, "aftermath", fromLog.head().aftermath(), head.aftermath());
        compare(found, "paddle count", fromLog.head().paddles(), head.paddles());
        compare(found, "standing count", fromLog.head().paddles(), standings.size());
        compare(found, "last entry", fromLog.head().tip(), head.tip());
        for (Standing stored : standings) {
            compare(found, "standing of paddle " + stored.paddle(), fromLog.standing(stored.paddle()), stored);
        }
        return found;
    }

    private AuctionState begin(LogEntry created) {
        return AuctionState.of(
                Fold.first(created, head.terms().seller(), head.placement()).head(),
                standings.stream()
                        .map(stored -> Standing.blank(head.id(), stored.paddle(), stored.user(), stored.payments()))
                        .toList());
    }

    private AuctionState extend(AuctionState state, LogEntry entry) {
        Head before = state.head();
        if (entry.at().isBefore(before.tip().at())) {
            differences.add("log entry " + entry.number() + " is older than the one before it");
        }
        long bidsBefore =
                entry.kind() == EntryKind.RELISTED ? 0 : before.board().acceptedBids();
        if (entry.board().acceptedBids() != bidsBefore + (entry.kind().isBid() ? 1 : 0)) {
            differences.add("log entry " + entry.number() + " miscounts the bids");
        }
        return Fold.next(state, entry);
    }

    private static void compare(List<String> found, String what, Object fromLog, Object stored) {
        if (!fromLog.equals(stored)) {
            found.add("the stored " + what + " differs from the log");
        }
    }
}
