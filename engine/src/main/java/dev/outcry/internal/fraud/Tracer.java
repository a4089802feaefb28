package dev.outcry.internal.fraud;

import dev.outcry.AuctionId;
import dev.outcry.BidContext;
import dev.outcry.fraud.Trace;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Traces;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Holds contexts until they are hashed and stored in one batch, so that no bid waits for either. Thread-safe. */
public final class Tracer {
    private static final int BACKLOG = 100_000;
    private static final int BATCH = 1_000;

    /** Also the order in which every process writes, so that two cannot deadlock. */
    private static final Comparator<Trace> BY_PLACE =
            Comparator.comparing(Trace::auction).thenComparingInt(Trace::paddle).thenComparingInt(Trace::slot);

    private final Traces store;
    private final Fingerprints fingerprints;
    private final Queue<Sighting> waiting = new LinkedBlockingQueue<>(BACKLOG);

    public Tracer(Traces store, Fingerprints fingerprints) {
        this.store = store;
        this.fingerprints = fingerprints;
    }

    /** Never blocks: with a full backlog, the context is dropped. */
    void note(ReadSet.Paddle paddle, BidContext context, Instant at) {
        waiting.offer(new Sighting(paddle, context, at));
    }

    /** Stores all that was noted before this call, naming each auction once its traces are in. A failure loses nothing. */
    synchronized void flush(Consumer<AuctionId> stored) {
        for (int left = waiting.size(); left > 0; left -= BATCH) {
            List<Sighting> batch = waiting.stream().limit(Math.min(left, BATCH)).toList();
            Map<Trace, Trace> latest = new TreeMap<>(BY_PLACE);
            batch.forEach(seen -> fingerprints
                    .of(seen.paddle(), seen.context(), seen.at())
                    .ifPresent(trace -> latest.put(trace, trace)));
            if (!latest.isEmpty()) {
                store.put(List.copyOf(latest.values()));
            }
            batch.forEach(done -> waiting.remove());
            latest.values().forEach(trace -> stored.accept(trace.auction()));
        }
    }

    private record Sighting(ReadSet.Paddle paddle, BidContext context, Instant at) {}
}
