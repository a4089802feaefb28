package dev.outcry.spi;

import dev.outcry.AuctionId;
import dev.outcry.RequestId;
import dev.outcry.SaleId;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What to read, all of it by key. The caller fills the sets; a store only looks at them. Not thread-safe. */
public final class ReadSet {
    private final Set<AuctionId> heads = new LinkedHashSet<>();
    private final Set<SaleId> sales = new LinkedHashSet<>();
    private final Set<Seat> seats = new LinkedHashSet<>();
    private final Set<Paddle> paddles = new LinkedHashSet<>();
    private final Set<AuctionId> allStandings = new LinkedHashSet<>();
    private final Set<Range> namedStandings = new LinkedHashSet<>();
    private final Set<Request> requests = new LinkedHashSet<>();
    private final Set<Range> ranges = new LinkedHashSet<>();
    private final Set<UserId> restrictions = new LinkedHashSet<>();
    private final Set<UserId> holdings = new LinkedHashSet<>();
    private boolean subscribers;

    /** Starts by wanting nothing. */
    public ReadSet() {}

    /** Returns the auctions whose heads are wanted. */
    public Set<AuctionId> heads() {
        return heads;
    }

    /** Returns the sales whose lots' heads are wanted: each in one snapshot, and after the other heads. */
    public Set<SaleId> sales() {
        return sales;
    }

    /** Returns the standings that are wanted by user. */
    public Set<Seat> seats() {
        return seats;
    }

    /** Returns the standings that are wanted by paddle. */
    public Set<Paddle> paddles() {
        return paddles;
    }

    /** Returns the auctions whose every standing is wanted. */
    public Set<AuctionId> allStandings() {
        return allStandings;
    }

    /** Returns the stretches of log whose entries name the standings that are wanted. No other entry changes a standing. */
    public Set<Range> namedStandings() {
        return namedStandings;
    }

    /** Returns the log entries that are wanted by request id. */
    public Set<Request> requests() {
        return requests;
    }

    /** Returns the log entries that are wanted by number. */
    public Set<Range> ranges() {
        return ranges;
    }

    /** Returns the users whose restrictions are wanted. */
    public Set<UserId> restrictions() {
        return restrictions;
    }

    /** Returns the users whose holdings are wanted, in every auction that is not {@link Head#isFinished finished}. */
    public Set<UserId> holdings() {
        return holdings;
    }

    public boolean wantsSubscribers() {
        return subscribers;
    }

    public ReadSet withSubscribers() {
        subscribers = true;
        return this;
    }

    public ReadSet withHead(AuctionId auction) {
        heads.add(auction);
        return this;
    }

    public ReadSet withRange(AuctionId auction, long first, long last) {
        ranges.add(new Range(auction, first, last));
        return this;
    }

    public boolean isEmpty() {
        return !subscribers
                && Stream.of(
                                heads,
                                sales,
                                seats,
                                paddles,
                                allStandings,
                                namedStandings,
                                requests,
                                ranges,
                                restrictions,
                                holdings)
                        .allMatch(Set::isEmpty);
    }

    public record Seat(AuctionId auction, UserId user) {
        @Override
        public String toString() {
            return "Seat[" + auction + "]";
        }
    }

    public record Paddle(AuctionId auction, int number) {}

    public record Request(AuctionId auction, int paddle, RequestId id) {
        /** Returns the key under which an entry is found, if it has a request id. */
        public static Optional<Request> of(LogEntry entry) {
            return entry.fact()
                    .request()
                    .map(id ->
                            new Request(entry.auction(), entry.fact().paddle().orElseThrow(), id));
        }
    }

    /** The entries from {@code first} to {@code last}, both included. Either may lie outside the log. */
    public record Range(AuctionId auction, long first, long last) {}
}
