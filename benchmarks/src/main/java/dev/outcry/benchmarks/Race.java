package dev.outcry.benchmarks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Outcry against the baselines that did best in the probes, under one load. Say what to report, then {@link #run} it. */
final class Race {
    private static final Report.Table TABLE = new Report.Table(
            "Bids against the hand-written recipes",
            """
            A recipe is one durable transaction for each bid, at its best pool size. Sealed bids are accepted in any \
            order. Proxy bids rise from a shared counter, so one that is overtaken may be refused. Each run's stored \
            result was verified. The contenders take turns, and a row shows the round with the median ratio.""",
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
                    "All rounds",
                    "Target",
                    "Result"));

    private final Bench bench;
    private final String title;
    private final Workload workload;
    private final Load load;
    private final List<Bench.Run> probes;
    private final List<Row> rows = new ArrayList<>();

    Race(Bench bench, String title, Workload workload, Load load, List<Bench.Run> probes) {
        this.bench = bench;
        this.title = title;
        this.workload = workload;
        this.load = load;
        this.probes = probes;
    }

    static Optional<Bench.Run> best(Stream<Bench.Run> runs, Metric metric, Predicate<Recipe> among) {
        return runs.filter(run -> among.test(run.baseline().recipe()))
                .max(Comparator.comparingDouble(run -> metric.merit(run.result())));
    }

    static boolean inJava(Recipe recipe) {
        return recipe != Recipe.STORED_PROCEDURE;
    }

    /** Reports against the best recipe in Java, and charts the ratio. The row lock always runs, since a probe can miss it. */
    Race headline(Metric metric, Target target) {
        List<Baseline> rivals = Stream.concat(
                        favourites(metric, Race::inJava, 2).stream(),
                        favourites(metric, Recipe.ROW_LOCK::equals, 1).stream())
                .distinct()
                .toList();
        rows.add(new Row(metric, rivals, Optional.of(target), true));
        return this;
    }

    /** Reports against the best recipe in Java, with no target. */
    Race figure(Metric metric) {
        rows.add(new Row(metric, favourites(metric, Race::inJava, 1), Optional.empty(), false));
        return this;
    }

    Race figure(Metric metric, Target target) {
        rows.add(new Row(metric, favourites(metric, Race::inJava, 1), Optional.of(target), false));
        return this;
    }

    /** Reports against one recipe, if it is in this run. */
    Race against(Recipe recipe, Metric metric, Optional<Target> target) {
        favourites(metric, recipe::equals, 1).forEach(rival -> against(rival, metric, target));
        return this;
    }

    Race against(Baseline rival, Metric metric, Optional<Target> target) {
        rows.add(new Row(metric, List.of(rival), target, false));
        return this;
    }

    void run() {
        bench.rehearse(workload, load);
        run(bench.options().rounds());
    }

    /** The machine's speed drifts, so only runs that follow each other are compared. */
    void run(int count) {
        List<Baseline> rivals =
                rows.stream().flatMap(row -> row.rivals().stream()).distinct().toList();
        List<Round> rounds = Stream.generate(() -> new Round(
                        bench.outcry(workload, load),
                        rivals.stream()
                                .map(rival -> bench.measure(rival, workload, load))
                                .toList()))
                .limit(count)
                .toList();
        rows.forEach(row -> report(row, rounds));
    }

    /** A probe is short, so the runner-up may turn out to be the better one. */
    private List<Baseline> favourites(Metric metric, Predicate<Recipe> among, int count) {
        return probes.stream()
                .filter(run -> among.test(run.baseline().recipe()))
                .sorted(Comparator.comparingDouble(run -> -metric.merit(run.result())))
                .limit(count)
                .map(Bench.Run::baseline)
                .toList();
    }

    private void report(Row row, List<Round> rounds) {
        Metric metric = row.metric();
        Optional<Baseline> strongest = row.rivals().stream()
                .min(Comparator.comparingDouble(
                        rival -> median(sorted(rounds, metric, rival)).gain(metric, rival)));
        Round round =
                strongest.map(rival -> median(sorted(rounds, metric, rival))).orElse(rounds.get(0));
        List<Object> cells =
                new ArrayList<>(List.of(title, bench.store(), workload.mix(), metric, metric.show(round.outcry())));
        cells.addAll(strongest
                .map(rival -> compare(row, rival, sorted(rounds, metric, rival)))
                .orElse(List.of("", "", round.outcry().shareRefused(), "", "", "", "")));
        bench.report().add(TABLE, cells.toArray());
    }

    private List<String> compare(Row row, Baseline rival, List<Round> ranked) {
        Metric metric = row.metric();
        Round round = median(ranked);
        double gain = round.gain(metric, rival);
        if (row.charted()) {
            bench.report()
                    .chart(new Chart.Bar(
                            title + ": " + metric,
                            bench.store(),
                            gain,
                            row.target().orElseThrow().must()));
        }
        return List.of(
                metric.show(round.of(rival)),
                rival.toString(),
                round.outcry().shareRefused() + " / " + round.of(rival).shareRefused(),
                metric.showGain(gain),
                ranked.stream()
                        .map(each -> metric.showGain(each.gain(metric, rival)))
                        .collect(Collectors.joining(" ")),
                row.target().map(goal -> goal.show(metric)).orElse(""),
                row.target().map(goal -> goal.verdict(gain)).orElse(""));
    }

    private static List<Round> sorted(List<Round> rounds, Metric metric, Baseline rival) {
        return rounds.stream()
                .sorted(Comparator.comparingDouble(round -> round.gain(metric, rival)))
                .toList();
    }

    /** Of two in the middle, it takes the worse. */
    private static Round median(List<Round> sorted) {
        return sorted.get((sorted.size() - 1) / 2);
    }

    private record Row(Metric metric, List<Baseline> rivals, Optional<Target> target, boolean charted) {}

    private record Round(Result outcry, List<Bench.Run> rivals) {
        Result of(Baseline rival) {
            return rivals.stream()
                    .filter(run -> run.baseline().equals(rival))
                    .findFirst()
                    .orElseThrow()
                    .result();
        }

        double gain(Metric metric, Baseline rival) {
            return metric.merit(outcry) / metric.merit(of(rival));
        }
    }
}
