package dev.outcry.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Decision;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The pure engine under JMH: one bid on an auction that has 500 bidders. */
@State(Scope.Thread)
public class ComputeBenchmark {
    private static final Report.Table TABLE = new Report.Table(
            "The pure engine",
            "`BidEngine.compute` under JMH, for one bid on an auction with 500 bidders.",
            List.of("Bid", "Time", "Allocated"));
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final AuctionId LOT = Workload.auction(0);

    /** A {@link Mix}. Of the stale one, only the bids that are refused are timed. */
    @Param({"SEALED", "RISING", "STALE", "UNITS", "SEALED_UNITS", "CLOCK", "RANK_ONLY"})
    public String kind = "RISING";

    private AuctionState state = opened();
    private List<Bid> bids = List.of();
    private int next;

    @Setup
    public void fill() {
        Mix mix = Mix.valueOf(kind);
        boolean refused = mix == Mix.STALE;
        Mix accepted = refused ? Mix.RISING : mix;
        state = opened();
        for (int bidder = 0; bidder < Workload.BIDDERS; bidder++) {
            state = stateOf(BidEngine.compute(state, accepted.bid(LOT, bidder, bidder), NOW));
        }
        bids = IntStream.range(0, 256)
                .mapToObj(bidder -> accepted.bid(LOT, bidder, refused ? 0 : 100_000))
                .toList();
        Expect.equal("a refusal", refused, compute() instanceof Decision.Refused);
    }

    @Benchmark
    public Decision compute() {
        next = (next + 1) & 255;
        return BidEngine.compute(state, bids.get(next), NOW);
    }

    static void run(Bench bench) {
        Timing timing = bench.options().measure();
        Runner runner = new Runner(new OptionsBuilder()
                .include(ComputeBenchmark.class.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(2)
                .warmupTime(TimeValue.milliseconds(timing.warmUp().toMillis()))
                .measurementIterations(4)
                .measurementTime(TimeValue.milliseconds(timing.measured().toMillis() / 4))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        try {
            for (RunResult result : runner.run()) {
                double bytes = requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore();
                bench.report()
                        .add(
                                TABLE,
                                Mix.valueOf(result.getParams().getParam("kind")),
                                Figures.count(result.getPrimaryResult().getScore()) + " ns",
                                Figures.count(bytes) + " bytes");
            }
        } catch (RunnerException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private AuctionState opened() {
        return stateOf(BidEngine.create(LOT, Mix.valueOf(kind).terms(), NOW));
    }

    private static AuctionState stateOf(Decision decision) {
        return ((Decision.Applied) decision).state();
    }
}
