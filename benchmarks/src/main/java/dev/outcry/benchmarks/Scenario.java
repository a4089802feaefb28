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
    QUIET,
    BURST;

    void run(Bench bench) {
        switch (this) {
            case HOT -> Races.hot(bench);
            case FIXED_RATE -> Races.fixedRate(bench);
            case PROXY -> Races.proxy(bench);
            case REFUSED -> Races.refused(bench);
            case SINGLE -> Races.single(bench);
            case UNIFORM -> Races.spread(bench, /* skewed= */ false);
            case SKEWED -> Races.spread(bench, /* skewed= */ true);
            case QUIET -> Races.quiet(bench);
            case BURST -> Races.burst(bench);
        }
    }

    boolean suits(Store store) {
        return switch (this) {
            case HOT, SINGLE, UNIFORM -> true;
            default -> store.isSql();
        };
    }

    String argument() {
        return Options.argument(this);
    }
}
