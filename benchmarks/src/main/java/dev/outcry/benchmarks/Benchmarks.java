package dev.outcry.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Runs the chosen scenarios on the chosen stores. Progress goes to standard error, and Markdown to standard output. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws IOException {
        if (List.of(args).contains("--help")) {
            System.out.println(Options.usage());
            return;
        }
        Options options;
        try {
            options = Options.parse(List.of(args), System.getenv());
        } catch (IllegalArgumentException misuse) {
            System.err.println(misuse.getMessage() + "\n\n" + Options.usage());
            System.exit(2);
            return;
        }
        Report report = run(options);
        System.out.println(report.markdown());
        if (options.svg().isPresent()) {
            Files.writeString(options.svg().get(), Chart.svg(report.bars()));
        }
        System.exit(report.hasFailures() ? 1 : 0);
    }

    static Report run(Options options) {
        Report report = new Report(options);
        for (Store store : options.stores()) {
            report.describe(store);
            try (Bench bench = new Bench(store, options, report)) {
                for (Scenario scenario : options.scenarios()) {
                    if (scenario.suits(store)) {
                        attempt(scenario, bench);
                    }
                }
            }
        }
        return report;
    }

    /** A scenario that fails must not cost the figures of the others. */
    private static void attempt(Scenario scenario, Bench bench) {
        long began = System.nanoTime();
        String title = scenario.argument() + " on " + bench.store();
        System.err.println(title);
        try {
            scenario.run(bench);
        } catch (RuntimeException failure) {
            failure.printStackTrace();
            bench.report().failed(title + ": " + failure);
        }
        System.err.println("  took " + Figures.time((double) (System.nanoTime() - began)));
    }
}
