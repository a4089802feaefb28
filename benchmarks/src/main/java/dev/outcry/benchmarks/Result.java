package dev.outcry.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** The answers that callers heard in some nanoseconds, and how many nanoseconds each took. */
record Result(long accepted, long refused, long busy, long nanos, Histogram latency) {
    static Histogram histogram() {
        return new Histogram(TimeUnit.HOURS.toNanos(1), 2);
    }

    static Result sum(List<Result> parts, long nanos) {
        Histogram latency = histogram();
        parts.forEach(part -> latency.add(part.latency));
        return new Result(
                parts.stream().mapToLong(Result::accepted).sum(),
                parts.stream().mapToLong(Result::refused).sum(),
                parts.stream().mapToLong(Result::busy).sum(),
                nanos,
                latency);
    }

    double acceptedPerSecond() {
        return accepted * 1e9 / nanos;
    }

    double decidedPerSecond() {
        return (accepted + refused) * 1e9 / nanos;
    }

    double percentile(double percent) {
        return (double) latency.getValueAtPercentile(percent);
    }

    String shareRefused() {
        String share = Figures.percent((double) refused / Math.max(1, accepted + refused + busy));
        return busy == 0 ? share : share + " and " + busy + " busy";
    }

    @Override
    public String toString() {
        return "%s accepted/s, %s refused, p50 %s, p99 %s"
                .formatted(
                        Figures.count(acceptedPerSecond()),
                        shareRefused(),
                        Figures.time(percentile(50)),
                        Figures.time(percentile(99)));
    }
}
