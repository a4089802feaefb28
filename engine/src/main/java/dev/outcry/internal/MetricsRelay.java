package dev.outcry.internal;

import dev.outcry.spi.HouseMetrics;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** Carries measurements to the host's code on a thread of its own, so that no writer ever runs that code. Thread-safe. */
public final class MetricsRelay {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final Duration PERIOD = Duration.ofMillis(100);
    private static final int BACKLOG = 50_000;

    private final HouseMetrics metrics;
    private final BlockingQueue<Consumer<HouseMetrics>> backlog = new ArrayBlockingQueue<>(BACKLOG);
    private final LongAdder dropped = new LongAdder();
    private final Alarm alarm = new Alarm(PERIOD, PERIOD);
    private boolean warned;

    public MetricsRelay(HouseMetrics metrics) {
        this.metrics = metrics;
    }

    public void start(Threads threads, IntSupplier queueDepth) {
        threads.start("metrics", () -> {
            while (alarm.await()) {
                flush(queueDepth.getAsInt());
            }
            flush(0);
        });
    }

    /** Queues a measurement, or drops it. It neither waits for the relay's thread nor wakes it. */
    public void send(Consumer<HouseMetrics> measurement) {
        if (!backlog.offer(measurement)) {
            dropped.increment();
        }
    }

    /** Has the thread pass on what is left, and end. */
    public void stop() {
        alarm.stop();
    }

    private void flush(int queueDepth) {
        List<Consumer<HouseMetrics>> measurements = new ArrayList<>();
        measurements.add(to -> to.queueDepth(queueDepth));
        backlog.drainTo(measurements);
        long lost = dropped.sumThenReset();
        if (lost > 0) {
            measurements.add(to -> to.measurementsDropped(lost));
        }
        measurements.forEach(this::deliver);
    }

    private void deliver(Consumer<HouseMetrics> measurement) {
        try {
            measurement.accept(metrics);
        } catch (RuntimeException | LinkageError fault) {
            LOG.log(warned ? Level.DEBUG : Level.WARNING, "The metrics hook failed", fault);
            warned = true;
        }
    }
}
