package dev.outcry.benchmarks;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.HistoryLine;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** What a long history does to a bid, to the history's last page and to a removal. */
final class LongHistory {
    private static final Terms PROXY = Mix.RISING.terms();
    private static final int IN_FLIGHT = 10_000;

    private final AuctionHouse house;
    private final AuctionId auction;
    private long bids;

    /** Creates a proxy auction with so many accepted bids. One thread sends them, so they arrive in rising order. */
    LongHistory(AuctionHouse house, String name, int length) {
        this.house = house;
        this.auction = AuctionId.of(name);
        house.create(auction, PROXY);
        Queue<CompletableFuture<BidResult>> sent = new ArrayDeque<>();
        while (bids < length) {
            sent.add(house.placeAsync(nextBid()));
            if (sent.size() > IN_FLIGHT) {
                Expect.accepted(sent.remove().join());
            }
        }
        sent.forEach(result -> Expect.accepted(result.join()));
    }

    static void bidsAndPages(Bench bench) {
        int length = Math.max(1_000, bench.options().scaled(1_000_000));
        // Each has tables of its own, or the small one would pay for the large one's indexes.
        try (Outcry few = bench.freshOutcry();
                Outcry many = bench.freshOutcry()) {
            LongHistory small = new LongHistory(few.house(), "lot", 1_000);
            LongHistory large = new LongHistory(many.house(), "lot", length);
            Growth growth = new Growth(bench, Growth.sizes(1_000, length, "bids"), Growth.FLAT, 500);
            // The two histories begin alike, so one's cursor fits the other. That spares a walk over a million bids.
            Paging last = small.lastPage();
            growth.compare(
                    "history, last page",
                    small,
                    large,
                    history -> sample -> () -> Expect.equal(
                            "the page after the last",
                            Optional.empty(),
                            history.page(last).next()));
            growth.compare(
                    "history, first page", small, large, history -> sample -> () -> history.page(Paging.first(50)));
            growth.compare(
                    "a bid, by history",
                    small,
                    large,
                    history -> sample -> () -> Expect.accepted(history.house.place(history.nextBid())));
            Expect.equal(
                    "stored bids",
                    large.bids,
                    large.house.admin().inspect(large.auction).orElseThrow().acceptedBids());
        }
    }

    static void removal(Bench bench) {
        int length = Math.max(100, bench.options().scaled(10_000));
        try (Outcry outcry = bench.freshOutcry()) {
            LongHistory small = new LongHistory(outcry.house(), "small", length);
            LongHistory large = new LongHistory(outcry.house(), "large", 10 * length);
            new Growth(bench, Growth.sizes(length, 10 * length, "bids"), 10 * Growth.FLAT, 9)
                    .compare(
                            "removeBidder",
                            small,
                            large,
                            history -> sample -> () -> history.remove(Workload.bidder(sample + 1L)));
            Expect.equal(
                    "differences from the log",
                    List.of(),
                    outcry.house().admin().verify(large.auction));
        }
    }

    AuctionId auction() {
        return auction;
    }

    private Bid nextBid() {
        bids++;
        return Bid.of(
                auction,
                Workload.bidder(bids % Workload.BIDDERS),
                Workload.cents(Workload.START_PRICE + 10 * bids),
                Workload.request());
    }

    private Page<HistoryLine> page(Paging paging) {
        return house.history(auction, paging);
    }

    private Paging lastPage() {
        Paging paging = Paging.first(50);
        for (Optional<Paging> next = page(paging).next();
                next.isPresent();
                next = page(paging).next()) {
            paging = next.get();
        }
        return paging;
    }

    private void remove(UserId bidder) {
        Expect.changed(house.admin().removeBidder(auction, bidder, Workload.OPERATOR, "benchmark"));
    }
}
