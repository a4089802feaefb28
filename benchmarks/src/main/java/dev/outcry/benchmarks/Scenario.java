package dev.outcry.benchmarks;

/** Everything that can be measured, in the order of a full run. */
enum Scenario {
    HOT,
    FIXED_RATE,
    PROXY,
    REFUSED,
    SINGLE,
    UNIFORM,
    SKEWED,
    PROCESSES,
    QUIET,
    BURST,
    DELAY,
    FORMATS,
    READING,
    DELIVERY,
    CLOSE_LAG,
    MASS_CLOSE,
    WIDE,
    REMOVAL,
    HISTORY,
    CATALOGUE,
    ENGINE;

    void run(Bench bench) {
        switch (this) {
            case HOT -> Races.hot(bench);
            case FIXED_RATE -> Races.fixedRate(bench);
            case PROXY -> Races.proxy(bench);
            case REFUSED -> Races.refused(bench);
            case SINGLE -> Races.single(bench);
            case UNIFORM -> Races.spread(bench, /* skewed= */ false);
            case SKEWED -> Races.spread(bench, /* skewed= */ true);
            case PROCESSES -> Races.processes(bench);
            case QUIET -> Races.quiet(bench);
            case BURST -> Races.burst(bench);
            case DELAY -> Races.delayed(bench);
            case FORMATS -> Races.formats(bench);
            case READING -> Races.reading(bench);
            case DELIVERY -> Subscribing.run(bench);
            case CLOSE_LAG -> Closing.lag(bench);
            case MASS_CLOSE -> Closing.allAtOnce(bench);
            case WIDE -> EveryCall.run(bench);
            case REMOVAL -> LongHistory.removal(bench);
            case HISTORY -> LongHistory.bidsAndPages(bench);
            case CATALOGUE -> LargeCatalogue.run(bench);
            case ENGINE -> ComputeBenchmark.run(bench);
        }
    }

    boolean suits(Store store) {
        return switch (this) {
            case HOT, SINGLE, UNIFORM, WIDE, REMOVAL, CLOSE_LAG -> true;
            case ENGINE -> !store.isSql();
            default -> store.isSql();
        };
    }

    String argument() {
        return Options.argument(this);
    }
}
