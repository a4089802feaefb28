package dev.outcry.benchmarks;

import java.util.List;
import java.util.function.Function;

/** Compares the cost of a call on a small and on a large data set. */
record Growth(Bench bench, String sizes, double allowed, int mostSamples) {
    static final double FLAT = 1.5;

    private static final Report.Table TABLE = new Report.Table(
            "Cost against size",
            "Medians of single calls from one thread, on the small and the large data set in turn.",
            List.of("Call", "Store", "Sizes", "Small", "Large", "Ratio", "At most", "Result"));

    static String sizes(int small, int large, String things) {
        return Figures.count(small) + " and " + Figures.count(large) + " " + things;
    }

    <T> void compare(String title, T small, T large, Function<T, Stopwatch.Call> call) {
        List<Double> medians = Stopwatch.medians(
                bench.options().measure().measured().dividedBy(4),
                mostSamples,
                List.of(call.apply(small), call.apply(large)));
        double ratio = medians.get(1) / medians.get(0);
        bench.report()
                .add(
                        TABLE,
                        title,
                        bench.store(),
                        sizes,
                        Figures.time(medians.get(0)),
                        Figures.time(medians.get(1)),
                        Figures.times(ratio),
                        Figures.times(allowed),
                        Figures.verdict(ratio <= allowed));
    }
}
