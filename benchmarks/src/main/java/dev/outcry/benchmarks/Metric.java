package dev.outcry.benchmarks;

/** A figure by which two results are compared. */
enum Metric {
    ACCEPTED("accepted/s"),
    DECIDED("decided/s"),
    P95("p95"),
    P99("p99");

    private final String title;

    Metric(String title) {
        this.title = title;
    }

    double of(Result result) {
        return switch (this) {
            case ACCEPTED -> result.acceptedPerSecond();
            case DECIDED -> result.decidedPerSecond();
            case P95 -> result.percentile(95);
            case P99 -> result.percentile(99);
        };
    }

    boolean isLatency() {
        return this == P95 || this == P99;
    }

    /** Returns a figure that is greater for the better result. */
    double merit(Result result) {
        return isLatency() ? 1 / of(result) : of(result);
    }

    String show(Result result) {
        return isLatency() ? Figures.time(of(result)) : Figures.count(of(result));
    }

    /** Shows how many times better a result is, as a multiple of a rate or as a fraction of a latency. */
    String showGain(double times) {
        if (!isLatency()) {
            return Figures.times(times);
        }
        return times > 1 ? "1/" + Figures.plain(times) : Figures.times(1 / times);
    }

    @Override
    public String toString() {
        return title;
    }
}
