package dev.outcry.house;

import dev.outcry.AuctionId;
import dev.outcry.HistoryLine;
import dev.outcry.Money;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import dev.outcry.rules.Board;
import dev.outcry.rules.Fact;
import dev.outcry.rules.Head;
import dev.outcry.rules.History;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.rules.Verifier;
import dev.outcry.spi.ReadSet;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pages over an auction's log: the public history, the operator's timeline, and the check of the whole. */
record LogPages(Lookups lookups) {
    private static final int MAX_READS_PER_PAGE = 10;
    private static final int ENTRIES_PER_CHECK = 10_000;

    /** Returns a page of history. Where entries that the public does not see crowd it out, it is short but goes on. */
    Page<HistoryLine> history(AuctionId auction, OptionalInt round, Paging paging) {
        long before = Cursor.of(paging).map(Cursor::number).orElse(Long.MAX_VALUE);
        Optional<Head> found = lookups.head(auction);
        Optional<ReadSet.Range> bounds =
                found.flatMap(head -> bounds(head, round.orElse(head.round().number())));
        if (bounds.isEmpty()) {
            return new Page<>(List.of(), Optional.empty());
        }
        Currency currency = found.orElseThrow().terms().currency();
        long first = bounds.get().first();
        long newest = Math.min(bounds.get().last(), (before - 1) / Line.PER_ENTRY);
        List<Line> lines = new ArrayList<>();
        for (int reads = 0; newest > first && lines.size() <= paging.size() && reads < MAX_READS_PER_PAGE; reads++) {
            long oldest = Math.max(first, newest - (reads == 0 ? paging.size() + 1 : Paging.MAX_SIZE));
            List<LogEntry> entries = lookups.entries(auction, oldest, newest);
            for (int i = entries.size() - 1; i > 0; i--) {
                Line.newestFirst(entries.get(i - 1).board(), entries.get(i), currency)
                        .filter(line -> line.place() < before)
                        .forEach(lines::add);
            }
            newest = oldest;
        }
        Map<Integer, Standing> standings = lookups.standings(
                auction,
                lines.stream().limit(paging.size()).mapToInt(line -> line.line().paddle()));
        Page<HistoryLine> page =
                Cursor.page(lines, paging, line -> Cursor.at(line.place()), line -> line.markedBy(standings));
        return page.next().isEmpty() && newest > first
                ? new Page<>(
                        page.items(),
                        Optional.of(Cursor.at((newest + 1) * Line.PER_ENTRY).next(paging)))
                : page;
    }

    Page<TimelineEntry> timeline(AuctionId auction, Paging paging) {
        long after = Cursor.of(paging).map(Cursor::number).orElse(0L);
        Optional<Head> head = lookups.head(auction);
        if (head.isEmpty()) {
            return new Page<>(List.of(), Optional.empty());
        }
        List<LogEntry> entries = lookups.entries(auction, after, after + paging.size() + 1);
        Map<Integer, Standing> standings =
                lookups.standings(auction, entries.stream().flatMapToInt(entry -> entry.fact().paddle().stream()));
        List<TimelineEntry> timeline = IntStream.range(0, entries.size())
                .filter(i -> entries.get(i).number() > after)
                .mapToObj(i -> describe(
                        entries.get(Math.max(0, i - 1)).board(),
                        entries.get(i),
                        head.get().terms(),
                        standings))
                .toList();
        return Cursor.page(timeline, paging, entry -> Cursor.at(entry.entry()), entry -> entry);
    }

    Optional<List<String>> verify(AuctionId auction) {
        return lookups.withAllStandings(auction, (head, snapshot) -> {
            Verifier verifier = new Verifier(head, snapshot.standings());
            long last = head.tip().entry();
            for (long first = 1; first <= last; first += ENTRIES_PER_CHECK) {
                lookups.entries(auction, first, Math.min(last, first + ENTRIES_PER_CHECK - 1))
                        .forEach(verifier::accept);
            }
            List<String> differences = new ArrayList<>(verifier.differences());
            // Bids may have come since the snapshot, so only a later head can tell whether an entry lies past the end.
            if (!lookups.entries(auction, last + 1, last + 1).isEmpty()
                    && lookups.head(auction)
                            .filter(later -> later.tip().entry() == last)
                            .isPresent()) {
                differences.add("the log goes on past the stored last entry");
            }
            return List.copyOf(differences);
        });
    }

    /** Finds a round's entries. Each relist names the first entry of the round before. */
    private Optional<ReadSet.Range> bounds(Head head, int round) {
        if (round < 1 || round > head.round().number()) {
            return Optional.empty();
        }
        long first = head.round().firstEntry();
        long last = head.tip().publicEntry();
        for (int later = head.round().number(); later > round; later--) {
            List<LogEntry> relist = lookups.entries(head.id(), first, first);
            if (relist.isEmpty()) {
                return Optional.empty();
            }
            last = first - 1;
            first = relist.get(0).fact().subject().orElseThrow();
        }
        return Optional.of(new ReadSet.Range(head.id(), first, last));
    }

    private static TimelineEntry describe(Board before, LogEntry entry, Terms terms, Map<Integer, Standing> standings) {
        Fact fact = entry.fact();
        return new TimelineEntry(
                entry.number(),
                entry.at(),
                fact.kind(),
                fact.paddle(),
                fact.paddle().stream().boxed().findFirst().map(standings::get).map(Standing::user),
                fact.amount().stream()
                        .mapToObj(amount -> new Money(amount, terms.currency()))
                        .findFirst(),
                fact.units(),
                fact.request(),
                fact.subject(),
                fact.terms().map(put -> put.withSeller(terms.seller())),
                entry.audit(),
                entry.extendsEnd(before),
                entry.listing(terms.currency()));
    }

    /** A history line and its place among all lines. */
    private record Line(long place, LogEntry entry, HistoryLine line) {
        static final int PER_ENTRY = 2;

        static Stream<Line> newestFirst(Board before, LogEntry entry, Currency currency) {
            List<HistoryLine> lines = History.lines(before, entry, currency);
            return IntStream.iterate(lines.size() - 1, i -> i >= 0, i -> i - 1)
                    .mapToObj(i -> new Line(entry.number() * PER_ENTRY + i, entry, lines.get(i)));
        }

        HistoryLine markedBy(Map<Integer, Standing> standings) {
            Standing owner = standings.get(line.paddle());
            boolean voided = owner != null && owner.hasVoided(entry);
            return new HistoryLine(
                    line.entry(), line.paddle(), line.amount(), line.units(), line.automatic(), voided, line.at());
        }
    }
}
