package dev.outcry.testkit.history;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.EntryKind;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.rules.Verifier;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Snapshot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a store holds of one auction.
 *
 * @param standings by paddle
 * @param log in order
 */
record StoredAuction(Head head, Map<Integer, Standing> standings, List<LogEntry> log) {

    static StoredAuction read(Reader reader, AuctionId auction) {
        ReadSet everything = new ReadSet().withHead(auction).withRange(auction, 1, Long.MAX_VALUE);
        everything.allStandings().add(auction);
        Snapshot stored = reader.read(everything);
        return new StoredAuction(
                stored.heads().get(0).head(),
                stored.standings().stream().collect(Collectors.toMap(Standing::paddle, standing -> standing)),
                stored.entries().stream()
                        .sorted(Comparator.comparingLong(LogEntry::number))
                        .toList());
    }

    /** Returns the state after each entry, or reports why the log does not fold to what is stored. */
    Optional<List<AuctionState>> fold(Violation.Sink sink) {
        Verifier verifier = new Verifier(head, List.copyOf(standings.values()));
        List<AuctionState> states = new ArrayList<>();
        for (LogEntry entry : log) {
            verifier.accept(entry);
            verifier.state().ifPresent(states::add);
        }
        List<String> differences = verifier.differences();
        differences.forEach(difference -> sink.report(Violation.Kind.STATE_DIFFERS, difference));
        return differences.isEmpty() ? Optional.of(states) : Optional.empty();
    }

    /** Returns how many units the entries of one kind name between them. */
    int unitsIn(EntryKind kind) {
        return log.stream()
                .filter(entry -> entry.kind() == kind)
                .mapToInt(entry -> entry.fact().unitsAsked())
                .sum();
    }

    /** Returns each end that the first round had, and then the time at which it was closed. */
    List<Instant> timetable() {
        List<LogEntry> round = log.stream().filter(entry -> entry.round() == 1).toList();
        return Stream.concat(
                        round.stream().map(entry -> entry.board().endsAt()).distinct(),
                        round.stream()
                                .filter(entry -> entry.kind() == EntryKind.CLOSED)
                                .map(LogEntry::at))
                .toList();
    }

    Standing standing(int paddle) {
        return requireNonNull(standings.get(paddle));
    }
}
