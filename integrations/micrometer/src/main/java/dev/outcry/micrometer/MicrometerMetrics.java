package dev.outcry.micrometer;

import dev.outcry.spi.HouseMetrics;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps one house's measurements as meters named {@code outcry.*}. No tag holds an id. Thread-safe. */
public final class MicrometerMetrics implements HouseMetrics {
    private final MeterRegistry registry;
    private final Tags tags;
    private final Map<String, Timer> bids = new ConcurrentHashMap<>();
    private final Map<String, Timer> deliveries = new ConcurrentHashMap<>();
    private final AtomicLong queueDepth = new AtomicLong();
    private final AtomicLong closerLagMillis = new AtomicLong();
    private final DistributionSummary batches;
    private final Timer lockWaits;
    private final Counter dropped;

    private MicrometerMetrics(MeterRegistry registry, Tags tags) {
        this.registry = registry;
        this.tags = tags;
        this.batches = DistributionSummary.builder("outcry.batch.size")
                .description("Commands answered by one batch")
                .tags(tags)
                .register(registry);
        this.lockWaits = timer("outcry.lock.wait", "Waits for locks that were held elsewhere", tags);
        this.dropped = counter("outcry.measurements.dropped", "Measurements lost to a slow registry", tags);
        Gauge.builder("outcry.queue.depth", queueDepth::get)
                .description("Commands queued or in a batch")
                .tags(tags)
                .register(registry);
        TimeGauge.builder("outcry.closer.lag", closerLagMillis::get, TimeUnit.MILLISECONDS)
                .description("How far the oldest deadline was overdue when the closer last looked")
                .tags(tags)
                .register(registry);
    }

    /**
     * Registers the meters. Pass the result to the house's builder.
     *
     * @param tags put on every meter; houses that share a registry must differ in them
     */
    public static MicrometerMetrics create(MeterRegistry registry, Tag... tags) {
        return new MicrometerMetrics(registry, Tags.of(tags));
    }

    @Override
    public void bidAnswered(String result, Duration latency) {
        bids.computeIfAbsent(result, key -> timer("outcry.bids", "Bids, from queue to answer", tags.and("result", key)))
                .record(latency);
    }

    @Override
    public void batchAnswered(int commands) {
        batches.record(commands);
    }

    @Override
    public void lockAwaited(Duration wait) {
        lockWaits.record(wait);
    }

    @Override
    public void queueDepth(int commands) {
        queueDepth.set(commands);
    }

    @Override
    public void closerLag(Duration lag) {
        closerLagMillis.set(lag.toMillis());
    }

    @Override
    public void eventDelivered(String subscriber, Duration lag) {
        deliveries
                .computeIfAbsent(
                        subscriber,
                        key -> timer(
                                "outcry.delivery.lag", "Events, from commit to handled", tags.and("subscriber", key)))
                .record(lag);
    }

    @Override
    public void deliveryFailed(String subscriber) {
        counter("outcry.delivery.failures", "Calls of a subscriber that threw", tags.and("subscriber", subscriber))
                .increment();
    }

    @Override
    public void measurementsDropped(long count) {
        dropped.increment((double) count);
    }

    private Timer timer(String name, String description, Tags meterTags) {
        return Timer.builder(name).description(description).tags(meterTags).register(registry);
    }

    private Counter counter(String name, String description, Tags meterTags) {
        return Counter.builder(name).description(description).tags(meterTags).register(registry);
    }
}
