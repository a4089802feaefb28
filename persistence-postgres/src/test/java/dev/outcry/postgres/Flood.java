package dev.outcry.postgres;

import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.Tables;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * Fills the queue of a house with default settings, then offers ten bids for each one that it takes, however fast the
 * machine is. Every id has the greatest length, since the queue is bounded by count. Times are printed, not judged.
 */
final class Flood {
    private static final int QUEUE_CAPACITY = 50_000;
    private static final int OVERLOAD = 10;
    private static final Money AMOUNT = usd("20");

    private final AuctionHouse house;
    private final List<AuctionId> auctions;
    private final AtomicLong accepted = new AtomicLong();
    private final AtomicLong busy = new AtomicLong();
    private final AtomicLong other = new AtomicLong();
    private final AtomicLong slowestNanos = new AtomicLong();
    private final long[] turnedAwayNanos = new long[100_000];
    private int turnedAway;
    private long offered;

    private Flood(AuctionHouse house, int lots) {
        this.house = house;
        this.auctions =
                IntStream.range(0, lots).mapToObj(i -> AuctionId.of(longest(i))).toList();
    }

    /** Takes the number of auctions, and how many bids the house is to accept under the flood. */
    public static void main(String[] args) {
        try (Tables tables = new Tables(PostgresServer.POSTGRES);
                JdbcBidRepository repository = PostgresServer.POSTGRES.connect(tables.options())) {
            repository.migrate();
            try (AuctionHouse house = AuctionHouse.builder(repository).build()) {
                new Flood(house, Integer.parseInt(args[0])).run(Long.parseLong(args[1]));
            }
        }
    }

    private void run(long toAccept) {
        auctions.forEach(auction -> house.create(auction, sealed("10").build()));
        long began = System.nanoTime();
        while (accepted.get() < toAccept || offered < OVERLOAD * toAccept) {
            if (offered < 2 * QUEUE_CAPACITY + OVERLOAD * accepted.get()) {
                offer();
            } else {
                assertThat(Duration.ofNanos(System.nanoTime() - began)).isLessThan(Duration.ofMinutes(2));
                LockSupport.parkNanos(100_000);
            }
        }
        long ended = System.nanoTime();
        long takenMeanwhile = accepted.get();
        eventually("every bid is answered", () -> accepted.get() + busy.get() + other.get() == offered);
        long drained = System.nanoTime();

        assertThat(other).as("answers that are neither accepted nor busy").hasValue(0);
        assertThat(turnedAway)
                .as("bids that were busy before the call returned")
                .isPositive();
        assertThat(house.queries().views(auctions).values().stream()
                        .mapToLong(view -> view.bidCount())
                        .sum())
                .as("stored bids")
                .isEqualTo(accepted.get());
        assertThat(house.place(nextBid())).as("a bid after the flood").isInstanceOf(BidResult.Accepted.class);
        report(takenMeanwhile, ended - began, drained - ended);
    }

    private void offer() {
        Bid bid = nextBid();
        long sent = System.nanoTime();
        CompletableFuture<BidResult> answer = house.placeAsync(bid);
        if (answer.isDone() && isBusy(answer.join())) {
            turnedAwayNanos[turnedAway++ % turnedAwayNanos.length] = System.nanoTime() - sent;
        }
        var unused = answer.whenComplete((result, fault) -> {
            slowestNanos.accumulateAndGet(System.nanoTime() - sent, Math::max);
            (result instanceof BidResult.Accepted ? accepted : isBusy(result) ? busy : other).incrementAndGet();
        });
    }

    private Bid nextBid() {
        long number = ++offered;
        AuctionId auction = AuctionId.of(longest(number % auctions.size()));
        return Bid.of(auction, UserId.of(longest(number)), AMOUNT, RequestId.of(longest(number)));
    }

    private void report(long takenMeanwhile, long floodNanos, long drainNanos) {
        long[] times = Arrays.stream(turnedAwayNanos).limit(turnedAway).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                """
                %,d auctions, heap %d MB: %,d offered and %,d accepted in %.1f s; all answered %.1f s later
                %,d accepted, %,d busy (%,d at once: median %.1f us, p99 %.1f us); slowest answer %.1f s
                """,
                auctions.size(),
                Runtime.getRuntime().maxMemory() >> 20,
                offered - 1,
                takenMeanwhile,
                floodNanos / 1e9,
                drainNanos / 1e9,
                accepted.get(),
                busy.get(),
                turnedAway,
                times[times.length / 2] / 1e3,
                times[times.length * 99 / 100] / 1e3,
                slowestNanos.get() / 1e9);
    }

    private static boolean isBusy(BidResult result) {
        return result instanceof BidResult.Refused refused && refused.reason() == Reason.BUSY;
    }

    private static String longest(long number) {
        String digits = Long.toString(number);
        return digits + "x".repeat(255 - digits.length());
    }
}
