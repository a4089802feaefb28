package dev.outcry.house;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.BidderView;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.internal.Closer;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Needs;
import dev.outcry.rules.Standing;
import dev.outcry.rules.Views;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Snapshot;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads auctions by id, without a lock, and tells the closer of any that it finds overdue. */
record Lookups(Reader reader, Closer closer) {

    Snapshot read(ReadSet wanted) {
        Snapshot snapshot = reader.read(wanted);
        snapshot.heads().forEach(stored -> closer.nudge(stored.head(), snapshot.now()));
        return snapshot;
    }

    Optional<Head> head(AuctionId auction) {
        return withHead(auction, new ReadSet(), (head, snapshot) -> head);
    }

    /** Reads an auction's head along with whatever else is wanted, and makes something of them if it exists. */
    <T> Optional<T> withHead(AuctionId auction, ReadSet more, BiFunction<Head, Snapshot, T> use) {
        Snapshot snapshot = read(more.withHead(Checks.present("auction", auction)));
        return snapshot.heads().stream().findFirst().map(stored -> use.apply(stored.head(), snapshot));
    }

    <T> Optional<T> withAllStandings(AuctionId auction, BiFunction<Head, Snapshot, T> use) {
        ReadSet standings = new ReadSet();
        standings.allStandings().add(auction);
        return withHead(auction, standings, use);
    }

    Optional<AuctionView> view(AuctionId auction) {
        return withHead(auction, new ReadSet(), (head, snapshot) -> Views.forPublic(head, snapshot.now()));
    }

    Optional<BidderView> view(AuctionId auction, UserId bidder) {
        ReadSet seat = new ReadSet();
        seat.seats().add(new ReadSet.Seat(auction, Checks.present("bidder", bidder)));
        BiFunction<Head, Snapshot, BidderView> view = (head, snapshot) ->
                Views.forBidder(AuctionState.of(head, snapshot.standings()), bidder, snapshot.now());
        return withHead(auction, seat, (head, snapshot) -> {
                    boolean needsRivals = snapshot.standings().stream()
                            .anyMatch(own -> Views.needs(head, own).includes(Needs.ALL_STANDINGS));
                    return needsRivals ? withAllStandings(auction, view) : Optional.of(view.apply(head, snapshot));
                })
                .flatMap(found -> found);
    }

    /** Returns a stretch of an auction's log, in order. */
    List<LogEntry> entries(AuctionId auction, long first, long last) {
        return reader.read(new ReadSet().withRange(auction, first, last)).entries().stream()
                .sorted(Comparator.comparingLong(LogEntry::number))
                .toList();
    }

    /** Returns the standings of some paddles, by paddle. */
    Map<Integer, Standing> standings(AuctionId auction, IntStream paddles) {
        ReadSet wanted = new ReadSet();
        paddles.forEach(paddle -> wanted.paddles().add(new ReadSet.Paddle(auction, paddle)));
        return wanted.isEmpty()
                ? Map.of()
                : reader.read(wanted).standings().stream()
                        .collect(Collectors.toMap(Standing::paddle, standing -> standing));
    }
}
