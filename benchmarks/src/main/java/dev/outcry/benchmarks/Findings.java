package dev.outcry.benchmarks;

import java.util.List;

/** The table of figures that have a target of their own kind. */
final class Findings {
    private static final Report.Table TABLE = new Report.Table(
            "Closing, delivery and memory", """
            Close lag runs from an auction's end until a reader sees it closed. A recipe closes each auction in one \
            transaction, and is timed on a fifth of them with no bids beside it.""", List.of("Measure", "Store", "Found", "Target", "Result"));

    private Findings() {}

    static void add(Bench bench, String measure, String found, String target, boolean met) {
        bench.report().add(TABLE, measure, bench.store(), found, target, Figures.verdict(met));
    }

    static void add(Bench bench, String measure, String found) {
        bench.report().add(TABLE, measure, bench.store(), found, "", "");
    }
}
