package dev.outcry.benchmarks;

import static dev.outcry.benchmarks.Workload.START_PRICE;
import static dev.outcry.benchmarks.Workload.cents;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** A kind of auction, with the bids that callers send to it. */
enum Mix {
    /** Always accepted, in whatever order they arrive. */
    SEALED("sealed"),
    /** Rising maximums from a shared counter. One that is overtaken on its way may be refused. */
    RISING("proxy, rising"),
    /** The same, but nine in ten offer the start price, as if from a stale page. */
    STALE("proxy, mostly stale"),
    /** Sealed, from bidders who each have a limit. */
    LIMITED("sealed, under limits"),
    /** Rising bids for one to three of 100 units, each of which takes units from a rival. */
    UNITS("open, 100 units"),
    SEALED_UNITS("sealed, 100 units"),
    /** Takes of one unit, at a price that has fallen since the taker saw it. */
    CLOCK("clock"),
    RANK_ONLY("rank-only"),
    /** Rising maximums on lots that are linked in fives. */
    LINKED("linked lots"),
    /** The same, so late that each commit extends all five. */
    EXTENDING("linked lots, extending");

    static final List<Mix> FORMATS = List.of(UNITS, SEALED_UNITS, CLOCK, RANK_ONLY, LINKED, EXTENDING);
    static final int LINKED_LOTS = 5;
    static final int QUANTITY = 100;

    private static final long HIGH_PRICE = 1_000_000_000;
    private static final Duration DAY = Duration.ofDays(1);

    private final String title;

    Mix(String title) {
        this.title = title;
    }

    /** Returns a mix for which the recipes run the same statements, so that one probe serves both. */
    Mix forRecipes() {
        return switch (this) {
            case SEALED_UNITS, CLOCK, LINKED -> SEALED;
            default -> this;
        };
    }

    boolean isLinked() {
        return this == LINKED || this == EXTENDING;
    }

    Terms terms() {
        Money start = cents(START_PRICE);
        Terms.Builder terms = switch (this) {
            case SEALED, LIMITED -> Terms.sealed(start);
            case RISING, STALE -> Terms.proxy(start);
            case UNITS -> Terms.standard(start).quantity(QUANTITY);
            case SEALED_UNITS -> Terms.sealed(start).quantity(QUANTITY);
            case CLOCK ->
                Terms.clock(cents(HIGH_PRICE), cents(1), Duration.ofSeconds(1)).quantity(Terms.MAX_QUANTITY);
            case RANK_ONLY -> Terms.rankOnly(cents(HIGH_PRICE));
            case LINKED ->
                Terms.proxy(start).softClose(SoftClose.countingFromBid(Duration.ofMinutes(2), Duration.ofMinutes(2)));
            case EXTENDING -> Terms.proxy(start).softClose(SoftClose.countingFromBid(DAY, DAY));
        };
        return terms.runsFor(DAY).build();
    }

    /** Makes the bid that has this place among all bids of a run. */
    Bid bid(AuctionId auction, int bidder, long place) {
        long rising = START_PRICE + 10 * place;
        long amount = switch (this) {
            case SEALED, RISING, LIMITED, UNITS, SEALED_UNITS, LINKED, EXTENDING -> rising;
            case STALE -> ThreadLocalRandom.current().nextInt(10) > 0 ? START_PRICE : rising;
            case CLOCK -> HIGH_PRICE + 1;
            case RANK_ONLY -> HIGH_PRICE - rising;
        };
        Bid bid = Bid.of(auction, Workload.bidder(bidder), cents(amount), Workload.request());
        return this == UNITS || this == SEALED_UNITS ? bid.forUnits(1 + bidder % 3) : bid;
    }

    @Override
    public String toString() {
        return title;
    }
}
