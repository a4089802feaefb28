package dev.outcry.benchmarks;

/** How many times better than the baseline Outcry must be, and how many it aims to be. */
record Target(double must, double aim) {
    String show(Metric metric) {
        return metric.showGain(must) + (aim > must ? ", aim " + metric.showGain(aim) : "");
    }

    String verdict(double gain) {
        return gain >= aim && aim > must ? "aim met" : Figures.verdict(gain >= must);
    }
}
