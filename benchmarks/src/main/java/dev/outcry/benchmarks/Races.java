package dev.outcry.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The scenarios in which Outcry and the recipes take the same bids, with their targets. */
final class Races {
    private static final Target HOT = new Target(12, 30);
    private static final Target SPREAD = new Target(3, 6);
    private static final Target ALONE = new Target(0.9, 2);
    private static final Optional<Target> TWICE = Optional.of(new Target(2, 2));

    private Races() {}

    static void hot(Bench bench) {
        crowded(bench, "64 callers, one auction", Workload.HOT)
                .headline(Metric.ACCEPTED, HOT)
                .headline(Metric.P99, new Target(20, 100))
                .against(Recipe.STORED_PROCEDURE, Metric.ACCEPTED, TWICE)
                .run();
    }

    /** The rate is one that the best recipe can sustain. Above that, its latency only tells how long the run was. */
    static void fixedRate(Bench bench) {
        List<Bench.Run> probes = bench.probeCrowded(Workload.HOT);
        Optional<Bench.Run> fastest = Race.best(probes.stream(), Metric.ACCEPTED, Race::inJava);
        double rate = fastest.map(run -> Math.max(1, 0.7 * run.result().acceptedPerSecond()))
                .orElse(1_000.0);
        List<Bench.Run> ableToKeepUp = probes.stream()
                .filter(run -> run.result().acceptedPerSecond() > 1.2 * rate)
                .toList();
        String title = "One auction, at a fixed 70% of the best recipe's rate";
        new Race(
                        bench,
                        fastest.isPresent() ? title : "One auction, at a fixed 1,000 a second",
                        Workload.HOT,
                        Load.fixedRate(64, rate),
                        ableToKeepUp)
                .figure(Metric.ACCEPTED)
                .figure(Metric.P99)
                .run();
    }

    static void proxy(Bench bench) {
        crowded(bench, "64 callers, one open auction", new Workload(Mix.RISING, 1, false))
                .figure(Metric.ACCEPTED)
                .figure(Metric.DECIDED)
                .run();
    }

    static void refused(Bench bench) {
        crowded(bench, "64 callers, one auction, most refused", new Workload(Mix.STALE, 1, false))
                .figure(Metric.DECIDED)
                .run();
    }

    static void single(Bench bench) {
        new Race(bench, "1 caller", Workload.HOT, Load.closedLoop(1), probeAlone(bench, Workload.HOT))
                .headline(Metric.ACCEPTED, ALONE)
                .against(Recipe.STORED_PROCEDURE, Metric.ACCEPTED, Optional.empty())
                .run();
    }

    static void spread(Bench bench, boolean skewed) {
        crowded(
                        bench,
                        "64 callers, 1,000 auctions, " + (skewed ? "skewed" : "uniform"),
                        new Workload(Mix.SEALED, 1_000, skewed))
                .headline(Metric.ACCEPTED, SPREAD)
                .against(Recipe.STORED_PROCEDURE, Metric.ACCEPTED, TWICE)
                .run();
    }

    /** A team would more likely pick the recipe that is fastest in the storm, or the plainest, so those are shown too. */
    static void quiet(Bench bench) {
        Workload workload = new Workload(Mix.SEALED, 101, false);
        Load load = Load.besideStorm(workload.auctions() - 1);
        Race race = new Race(
                        bench,
                        "Quiet auctions beside a storm",
                        workload,
                        load,
                        bench.probe(workload, load, bench.options().pools()))
                .headline(Metric.P99, new Target(10, 50));
        Race.best(bench.probeCrowded(Workload.HOT).stream(), Metric.ACCEPTED, Race::inJava)
                .ifPresent(fastest -> race.against(fastest.baseline(), Metric.P99, Optional.empty()));
        race.against(Recipe.ROW_LOCK, Metric.P99, Optional.empty()).run();
    }

    /** Each format under the three loads that set the others' targets. */
    static void formats(Bench bench) {
        Load one = Load.closedLoop(1);

        for (Mix mix : Mix.FORMATS) {
            crowded(bench, "Formats: 64 callers, one auction", Workload.hot(mix))
                    .figure(Metric.ACCEPTED, HOT)
                    .run();
            crowded(bench, "Formats: 64 callers, 1,000 auctions", new Workload(mix, 1_000, false))
                    .figure(Metric.ACCEPTED, SPREAD)
                    .run();
            new Race(bench, "Formats: 1 caller", Workload.hot(mix), one, probeAlone(bench, Workload.hot(mix)))
                    .figure(Metric.ACCEPTED, ALONE)
                    .run();
        }
    }

    /** Where a house cannot go by its memory, and so reads before each commit. */
    static void reading(Bench bench) {
        Workload spread = new Workload(Mix.SEALED, 1_000, false);
        for (Workload hot : List.of(Workload.HOT, Workload.hot(Mix.UNITS))) {
            crowded(bench, "Two houses: 64 callers, one auction", hot.throughTwoHouses())
                    .figure(Metric.ACCEPTED)
                    .run();
        }
        crowded(bench, "Two houses: 64 callers, 1,000 auctions", spread.throughTwoHouses())
                .figure(Metric.ACCEPTED)
                .run();
        new Race(
                        bench,
                        "Two houses: 1 caller",
                        Workload.HOT.throughTwoHouses(),
                        Load.closedLoop(1),
                        probeAlone(bench, Workload.HOT))
                .figure(Metric.ACCEPTED)
                .run();
        crowded(bench, "Limits: 64 callers, one auction", Workload.hot(Mix.LIMITED))
                .figure(Metric.ACCEPTED)
                .run();
        crowded(bench, "Limits: 64 callers, 1,000 auctions", new Workload(Mix.LIMITED, 1_000, false))
                .figure(Metric.ACCEPTED)
                .run();
    }

    static void burst(Bench bench) {
        new Race(bench, "500 simultaneous requests", Workload.HOT, Load.bursts(500), bench.probeCrowded(Workload.HOT))
                .against(Recipe.REDIS_LOCK, Metric.P95, Optional.of(new Target(2, 10)))
                .figure(Metric.P95)
                .run();
    }

    static void processes(Bench bench) {
        Load load = new Processes(bench.store(), 4, 16, bench.options().jit());
        new Race(bench, "4 processes of 16 callers, one auction", Workload.HOT, load, bench.probeCrowded(Workload.HOT))
                .headline(Metric.ACCEPTED, new Target(4, 10))
                .run(1);
    }

    /** Only the database is far away. Redis stays near, which favours its recipe. */
    static void delayed(Bench near) {
        try (SlowLink link = new SlowLink(near.store(), Duration.ofMillis(1));
                Bench far = near.through(link.store())) {
            List<Integer> smallPools =
                    far.options().pools().stream().sorted().limit(2).toList();
            Load crowd = Load.closedLoop(64);
            new Race(
                            far,
                            "64 callers, one auction, 1 ms away",
                            Workload.HOT,
                            crowd,
                            far.probe(Workload.HOT, crowd, smallPools))
                    .figure(Metric.ACCEPTED)
                    .against(Recipe.STORED_PROCEDURE, Metric.ACCEPTED, Optional.empty())
                    .run();
            Load one = Load.closedLoop(1);
            new Race(
                            far,
                            "1 caller, 1 ms away",
                            Workload.HOT,
                            one,
                            far.probe(Workload.HOT, one, smallPools.subList(0, 1)))
                    .figure(Metric.ACCEPTED)
                    .run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static List<Bench.Run> probeAlone(Bench bench, Workload workload) {
        return bench.probe(
                workload,
                Load.closedLoop(1),
                List.of(Collections.min(bench.options().pools())));
    }

    private static Race crowded(Bench bench, String title, Workload workload) {
        return new Race(bench, title, workload, Load.closedLoop(64), bench.probeCrowded(workload));
    }
}
