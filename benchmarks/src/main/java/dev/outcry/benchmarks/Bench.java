package dev.outcry.benchmarks;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Runs contenders in turn on one store, each on empty tables and warmed up. Not thread-safe. */
final class Bench implements AutoCloseable {
    private final Store store;
    private final Options options;
    private final Report report;
    private final RecipePools pools;
    private final Map<Workload, List<Run>> probes = new HashMap<>();
    private @Nullable RecipeTables tables;
    private boolean outcryIsWarm;

    /** What one baseline achieved. */
    record Run(Baseline baseline, Result result) {}

    Bench(Store store, Options options, Report report) {
        this.store = store;
        this.options = options;
        this.report = report;
        this.pools = new RecipePools(store, options.redis());
    }

    Store store() {
        return store;
    }

    Options options() {
        return options;
    }

    Report report() {
        return report;
    }

    List<Recipe> recipes() {
        return options.baselines().stream()
                .filter(recipe -> recipe.runsOn(store))
                .toList();
    }

    /** Starts a house on fresh tables, once the JIT has seen the write path with this driver. */
    Outcry freshOutcry() {
        warmUpOutcry();
        return Outcry.fresh(store);
    }

    /** Returns a bench for another route to the same database. */
    Bench through(Store route) {
        warmUpOutcry();
        Bench other = new Bench(route, options, report);
        other.outcryIsWarm = true;
        return other;
    }

    Result outcry(Workload workload, Load load) {
        try (Outcry outcry = freshOutcry()) {
            return logged("Outcry", Traffic.run(outcry, workload, load, options.measure()));
        }
    }

    /** A new load makes the JIT compile Outcry's path again, which takes one of the cores for seconds. */
    void rehearse(Workload workload, Load load) {
        try (Outcry outcry = freshOutcry()) {
            Traffic.run(
                    outcry,
                    workload,
                    load,
                    new Timing(Duration.ZERO, options.jit().dividedBy(3)));
        }
    }

    Run measure(Baseline baseline, Workload workload, Load load) {
        return new Run(
                baseline,
                logged(
                        baseline.toString(),
                        Traffic.run(handWritten(baseline, workload), workload.forRecipes(), load, options.measure())));
    }

    /** Tries each recipe briefly at each pool size. */
    List<Run> probe(Workload workload, Load load, List<Integer> sizes) {
        List<Run> runs = new ArrayList<>();
        for (Recipe recipe : recipes()) {
            if (!recipe.takes(workload.mix())) {
                continue;
            }
            for (int size : sizes) {
                Baseline baseline = new Baseline(recipe, size);
                Result result =
                        Traffic.run(handWritten(baseline, workload), workload.forRecipes(), load, options.probe());
                runs.add(new Run(baseline, logged("probe " + baseline, result)));
            }
        }
        return runs;
    }

    /** Probes with 64 callers, once for all the scenarios that share the workload. */
    List<Run> probeCrowded(Workload workload) {
        return probes.computeIfAbsent(workload.forRecipes(), key -> probe(key, Load.closedLoop(64), options.pools()));
    }

    DataSource pool(int size) {
        return pools.ofSize(size);
    }

    RecipeTables tables() {
        if (tables == null) {
            tables = new RecipeTables(store, Store.freshPrefix());
            tables.create();
            for (Recipe recipe : recipes()) {
                Baseline baseline = new Baseline(recipe, Collections.min(options.pools()));
                warmUp(
                        new HandWritten(baseline, Mix.RISING, tables, pools),
                        options.jit().dividedBy(2L * recipes().size()));
            }
        }
        return tables;
    }

    private void warmUpOutcry() {
        if (!outcryIsWarm) {
            outcryIsWarm = true;
            try (Outcry outcry = Outcry.fresh(store)) {
                warmUp(outcry, options.jit());
            }
        }
    }

    private HandWritten handWritten(Baseline baseline, Workload workload) {
        return new HandWritten(baseline, workload.mix(), tables(), pools);
    }

    /** Mixes large batches, small ones and refusals, so that no scenario meets code that was never run. */
    private static void warmUp(Contender contender, Duration length) {
        Workload workload = new Workload(Mix.RISING, 50, true);
        contender.create(workload);
        Traffic traffic = new Traffic(contender, workload);
        for (int callers : List.of(64, 2)) {
            Load.closedLoop(callers).apply(traffic, new Timing(Duration.ZERO, length.dividedBy(2)));
        }
    }

    private static Result logged(String who, Result result) {
        System.err.println("  " + who + ": " + result);
        return result;
    }

    @Override
    public void close() {
        pools.close();
        if (tables != null) {
            tables.drop();
        }
    }
}
