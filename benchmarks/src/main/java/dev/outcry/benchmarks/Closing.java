package dev.outcry.benchmarks;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.Outcome;
import dev.outcry.Paging;
import dev.outcry.Terms;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.HdrHistogram.Histogram;

/** How promptly the closer works. It compares this machine's clock with the database's, so they must agree. */
final class Closing {
    private static final Terms PROXY = Mix.RISING.terms();
    private static final int QUIET_ENDS = 100;

    private Closing() {}

    /** Reads the list of closed auctions, because a view of one that has ended would nudge the closer. */
    static void lag(Bench bench) {
        try (Outcry outcry = bench.freshOutcry()) {
            AuctionHouse house = outcry.house();
            List<AuctionId> auctions = openWithBids(house, QUIET_ENDS);
            Instant first = Instant.now().plusSeconds(1);
            Duration gap = bench.options().measure().measured().dividedBy(QUIET_ENDS);
            Crowd.share(
                    16,
                    QUIET_ENDS,
                    number -> Expect.changed(house.admin()
                            .moveEnd(
                                    auctions.get(number),
                                    first.plus(gap.multipliedBy(number)),
                                    Workload.OPERATOR,
                                    "benchmark")));
            Histogram lag = Result.histogram();
            Set<AuctionId> seen = new HashSet<>();
            Expect.eventually("the closer", () -> {
                List<AuctionView> closed =
                        house.queries().closed(Paging.first(QUIET_ENDS)).items();
                Instant now = Instant.now();
                closed.stream()
                        .filter(view -> seen.add(view.id()))
                        .forEach(view -> lag.recordValue(
                                Duration.between(view.endsAt(), now).toNanos()));
                return seen.size() == QUIET_ENDS;
            });
            long p99 = lag.getValueAtPercentile(99);
            Findings.add(
                    bench,
                    "Close lag on a quiet system, polled every 5 ms",
                    "p50 %s, p99 %s"
                            .formatted(Figures.time((double) lag.getValueAtPercentile(50)), Figures.time((double) p99)),
                    "p99 under 100 ms",
                    p99 < TimeUnit.MILLISECONDS.toNanos(100));
        }
    }

    static void allAtOnce(Bench bench) {
        int count = bench.options().scaled(10_000);
        String title = Figures.count(count) + " auctions that end at once";
        double rate = outcryRate(bench, title, count);
        if (!bench.recipes().isEmpty()) {
            for (int threads : List.of(1, 16)) {
                double recipe = recipeRate(bench, threads, Math.max(1, count / 5));
                Findings.add(
                        bench,
                        title + ", against a job with " + (threads == 1 ? "one thread" : threads + " threads"),
                        "%s against %s closed/s: %s"
                                .formatted(Figures.count(rate), Figures.count(recipe), Figures.times(rate / recipe)),
                        "5x",
                        rate >= 5 * recipe);
            }
        }
    }

    private static double outcryRate(Bench bench, String title, int count) {
        Workload others = new Workload(Mix.SEALED, 100, false);
        try (Outcry outcry = bench.freshOutcry()) {
            outcry.create(others);
            Traffic traffic = new Traffic(outcry, others);
            Instant end = endTogether(outcry.house(), openWithBids(outcry.house(), count));
            Crowd.waitUntil(
                    System.nanoTime() + Duration.between(Instant.now(), end).toNanos());
            CompletableFuture<Duration> closing = Crowd.start(() -> {
                Expect.eventually(
                        "the closer", () -> !isAnyOpen(bench, outcry.address().prefix()));
                return Duration.between(end, Instant.now());
            });
            List<Result> beside = new ArrayList<>();
            do {
                beside.add(Load.fixedRate(16, 200).apply(traffic, new Timing(Duration.ZERO, Duration.ofMillis(200))));
            } while (!closing.isDone());
            long nanos = closing.join().toNanos();
            outcry.verify(others, traffic.accepted());
            Crowd.share(
                    4,
                    count,
                    number -> Expect.equal(
                            "outcome",
                            Optional.of(Outcome.SOLD),
                            outcry.house().view(ending(number)).orElseThrow().outcome()));
            Findings.add(
                    bench,
                    title + ", beside 200 bids a second",
                    "closed in %s; the bids' p99 is %s"
                            .formatted(Figures.time((double) nanos), Metric.P99.show(Result.sum(beside, nanos))));
            return count * 1e9 / nanos;
        }
    }

    /** A rehearsal tells how far ahead the end must lie for every auction to be moved in time. */
    private static Instant endTogether(AuctionHouse house, List<AuctionId> auctions) {
        Consumer<Instant> move = end -> house.admin()
                .moveEnds(auctions, end, Workload.OPERATOR, "benchmark")
                .values()
                .forEach(Expect::changed);
        long rehearsal = Stopwatch.time(() -> move.accept(Instant.now().plus(Duration.ofHours(1))));
        Instant end = Instant.now().plusNanos(2 * rehearsal).plusMillis(500);
        move.accept(end);
        return end;
    }

    /** Asks in SQL, which nudges nobody, and then rests so as to take little from the closer. */
    private static boolean isAnyOpen(Bench bench, String prefix) {
        String sql = "SELECT 1 FROM " + prefix + "listings WHERE status = 'LIVE' AND id LIKE 'ending-%' LIMIT 1";
        boolean open = !Sql.using(
                        bench.pool(2)::getConnection, connection -> Sql.list(connection, sql, row -> row.getInt(1)))
                .isEmpty();
        LockSupport.parkNanos(open ? TimeUnit.MILLISECONDS.toNanos(15) : 0);
        return open;
    }

    private static double recipeRate(Bench bench, int threads, int count) {
        RecipeTables tables = bench.tables();
        tables.reset(new Workload(Mix.RISING, count, false));
        DataSource pool = bench.pool(16);
        String read = "SELECT " + RecipeRow.COLUMNS + " FROM " + tables.auctions()
                + " WHERE id = ? AND NOT closed FOR UPDATE";
        String close = "UPDATE " + tables.auctions() + " SET closed = true WHERE id = ?";
        String award = "INSERT INTO " + tables.bids() + " VALUES (?, ?, 'award', 0, ?, ?)";
        long nanos = Stopwatch.time(() -> Crowd.share(
                threads,
                count,
                number -> Sql.using(pool::getConnection, connection -> {
                    String auction = Workload.auction(number).value();
                    RecipeRow row =
                            Sql.list(connection, read, RecipeRow::read, auction).get(0);
                    Sql.update(connection, close, auction);
                    Sql.update(connection, award, auction, row.leader(), row.price(), System.currentTimeMillis());
                    connection.commit();
                    return true;
                })));
        return count * 1e9 / nanos;
    }

    private static List<AuctionId> openWithBids(AuctionHouse house, int count) {
        Crowd.share(256, count, number -> {
            house.create(ending(number), PROXY);
            Expect.accepted(house.place(
                    Bid.of(ending(number), Workload.bidder(number), Workload.cents(200), Workload.request())));
        });
        return IntStream.range(0, count).mapToObj(Closing::ending).toList();
    }

    private static AuctionId ending(int number) {
        return AuctionId.of("ending-" + number);
    }
}
