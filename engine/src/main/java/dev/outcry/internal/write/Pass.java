package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.rules.Command;
import dev.outcry.rules.Head;
import dev.outcry.rules.Links;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.Changes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One pass over a batch, on what has been read so far. It counts only if it wants nothing more. */
final class Pass {
    private final Reading reading;
    private final Wants wants;
    private final Accounts accounts;
    private final Map<AuctionId, Lot> lots = new TreeMap<>();
    private long rows;

    Pass(Reading reading, Wants wants, Locks locks) {
        this.reading = reading;
        this.wants = wants;
        this.accounts = new Accounts(reading, wants, locks);
    }

    Reading reading() {
        return reading;
    }

    Wants wants() {
        return wants;
    }

    Accounts accounts() {
        return accounts;
    }

    /** Returns about how many rows this pass has asked for or appended so far. */
    long rows() {
        return rows;
    }

    void count(long moreRows) {
        rows += moreRows;
    }

    /** Returns an auction as this pass has left it so far, or asks for its head. */
    Optional<Lot> lot(AuctionId id) {
        if (!reading.asked().heads().contains(id)) {
            count(wants.reads().heads().add(id) ? 1 : 0);
            return Optional.empty();
        }
        return Optional.of(lots.computeIfAbsent(id, unseen -> new Lot(id, this)));
    }

    /** Keeps a lot's group in step with its new entries. One that lacks a read asks for it, and so spoils this pass. */
    void haveLinkedLotsFollow(Head before, List<LogEntry> entries) {
        List<AuctionId> group = Links.groupOf(before);
        if (group.isEmpty()) {
            return;
        }
        for (Command command : Links.toFollow(before, entries)) {
            group.stream()
                    .filter(id -> !id.equals(before.id()))
                    .flatMap(id -> lot(id).stream())
                    .filter(lot -> lot.exists() && Links.groupOf(lot.head()).equals(group))
                    .forEach(lot -> lot.decideAlone(command));
        }
    }

    Changes changes() {
        Changes changes = Changes.empty();
        lots.values().forEach(lot -> lot.addTo(changes));
        accounts.addTo(changes);
        return changes;
    }

    /** Passes on the states, once they are stored. */
    void keepIn(Recall recall) {
        lots.values().forEach(lot -> lot.keepIn(recall));
    }
}
