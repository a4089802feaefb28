package dev.outcry.benchmarks;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Outcry against the baselines that did best in the probes, under one load. */
final class Race {
    private static final Report.Table TABLE = new Report.Table(
            "Bids against the hand-written recipes",
            """
            A recipe is one durable transaction for each bid, at its best pool size. Sealed bids are accepted in any \
            order. Proxy bids rise from a shared counter, so one that is overtaken may be refused. Each run's stored \
            result was verified.""",
            List.of(
                    "Load",
                    "Store",
                    "Bids",
                    "Figure",
                    "Outcry",
                    "Baseline",
                    "Which",
                    "Refused (Outcry / baseline)",
                    "Ratio",
                    "Target",
                    "Result"));

    private final Bench bench;
    private final String title;
    private final Workload workload;
    private final Load load;
    private final List<Bench.Run> probes;
    private final Result outcry;
    private final Map<Baseline, Bench.Run> measured = new LinkedHashMap<>();

    Race(Bench bench, String title, Workload workload, Load load, List<Bench.Run> probes) {
        this.bench = bench;
        this.title = title;
        this.workload = workload;
        this.load = load;
        this.probes = probes;
        this.outcry = bench.outcry(workload, load);
    }

    static Optional<Bench.Run> best(Stream<Bench.Run> runs, Metric metric, Predicate<Recipe> among) {
        return runs.filter(run -> among.test(run.baseline().recipe()))
                .max(Comparator.comparingDouble(run -> metric.merit(run.result())));
    }

    static boolean inJava(Recipe recipe) {
        return recipe != Recipe.STORED_PROCEDURE;
    }

    /** Reports against the best recipe in Java, and charts the ratio. */
    Race headline(Metric metric, Target target) {
        Optional<Bench.Run> rival = rival(metric, Race::inJava);
        rival.ifPresent(run -> bench.report()
                .chart(new Chart.Bar(title + ": " + metric, bench.store(), gain(metric, run), target.must())));
        return row(metric, rival, Optional.of(target));
    }

    /** Reports against the best recipe in Java, with no target. */
    Race figure(Metric metric) {
        return row(metric, rival(metric, Race::inJava), Optional.empty());
    }

    /** Reports against one recipe, if it is in this run. */
    Race against(Recipe recipe, Metric metric, Optional<Target> target) {
        Optional<Bench.Run> rival = rival(metric, recipe::equals);
        return rival.isPresent() ? row(metric, rival, target) : this;
    }

    private Optional<Bench.Run> rival(Metric metric, Predicate<Recipe> among) {
        best(probes.stream(), metric, among)
                .map(Bench.Run::baseline)
                .ifPresent(baseline -> measured.computeIfAbsent(baseline, key -> bench.measure(key, workload, load)));
        return best(measured.values().stream(), metric, among);
    }

    private double gain(Metric metric, Bench.Run rival) {
        return metric.merit(outcry) / metric.merit(rival.result());
    }

    private Race row(Metric metric, Optional<Bench.Run> rival, Optional<Target> target) {
        bench.report()
                .add(
                        TABLE,
                        title,
                        bench.store(),
                        workload.mix(),
                        metric,
                        metric.show(outcry),
                        rival.map(run -> metric.show(run.result())).orElse(""),
                        rival.map(run -> run.baseline().toString()).orElse(""),
                        outcry.shareRefused()
                                + rival.map(run -> " / " + run.result().shareRefused())
                                        .orElse(""),
                        rival.map(run -> metric.showGain(gain(metric, run))).orElse(""),
                        rival.flatMap(run -> target)
                                .map(goal -> goal.show(metric))
                                .orElse(""),
                        rival.flatMap(run -> target.map(goal -> goal.verdict(gain(metric, run))))
                                .orElse(""));
        return this;
    }
}
