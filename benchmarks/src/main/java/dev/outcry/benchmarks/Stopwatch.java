package dev.outcry.benchmarks;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times single calls from one thread. */
final class Stopwatch {
    private static final int LEAST_SAMPLES = 9;

    private Stopwatch() {}

    /** Does the untimed preparation for a sample, and returns the call to time. */
    interface Call {
        Runnable prepare(int sample);
    }

    /**
     * Returns each call's median in nanoseconds. The calls take turns, so that the JIT and the machine's other work treat
     * them alike. The first third of the samples is a warm-up.
     */
    static List<Double> medians(Duration budget, int mostSamples, List<Call> calls) {
        List<List<Long>> samples =
                Stream.<List<Long>>generate(ArrayList::new).limit(calls.size()).toList();
        long end = System.nanoTime() + budget.toNanos();
        for (int sample = 0;
                sample < LEAST_SAMPLES || (sample < mostSamples && System.nanoTime() - end < 0);
                sample++) {
            for (int i = 0; i < calls.size(); i++) {
                samples.get(i).add(time(calls.get(i).prepare(sample)));
            }
        }
        return samples.stream().map(Stopwatch::median).toList();
    }

    static long time(Runnable call) {
        long began = System.nanoTime();
        call.run();
        return System.nanoTime() - began;
    }

    private static double median(List<Long> samples) {
        List<Long> warm = samples.stream().skip(samples.size() / 3).sorted().toList();
        return warm.get(warm.size() / 2).doubleValue();
    }
}
