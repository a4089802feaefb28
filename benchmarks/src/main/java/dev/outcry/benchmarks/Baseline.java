package dev.outcry.benchmarks;

/** A recipe at a pool size. */
record Baseline(Recipe recipe, int pool) {
    @Override
    public String toString() {
        return Options.argument(recipe).replace('-', ' ') + ", pool " + pool;
    }
}
