package dev.outcry.memory;

import dev.outcry.fraud.Trace;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Traces;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hashed contexts, in memory. */
final class MemoryTraces implements Traces {
    private final MemoryTables tables;

    MemoryTraces(MemoryTables tables) {
        this.tables = tables;
    }

    @Override
    public void put(List<Trace> traces) {
        synchronized (tables) {
            traces.forEach(trace -> tables.traces
                    .computeIfAbsent(new ReadSet.Paddle(trace.auction(), trace.paddle()), unused -> new HashMap<>())
                    .put(trace.slot(), trace));
        }
    }

    @Override
    public List<Trace> of(List<ReadSet.Paddle> paddles) {
        synchronized (tables) {
            return paddles.stream()
                    .flatMap(paddle -> tables.traces.getOrDefault(paddle, Map.of()).values().stream())
                    .toList();
        }
    }

    @Override
    public int expire(int limit) {
        synchronized (tables) {
            Instant now = tables.now();
            List<Trace> expired = tables.traces.values().stream()
                    .flatMap(slots -> slots.values().stream())
                    .filter(trace -> !trace.expiresAt().isAfter(now))
                    .limit(limit)
                    .toList();
            expired.forEach(trace -> tables.traces.computeIfPresent(
                    new ReadSet.Paddle(trace.auction(), trace.paddle()),
                    (paddle, slots) -> slots.remove(trace.slot(), trace) && slots.isEmpty() ? null : slots));
            return expired.size();
        }
    }
}
