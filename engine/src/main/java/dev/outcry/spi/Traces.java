package dev.outcry.spi;

import dev.outcry.fraud.Trace;
import java.util.List;

/** Hashed contexts, kept apart from the log until they expire. */
public interface Traces {
    /** Stores traces, each in place of any with its auction, paddle and {@link Trace#slot slot}. No two given share those. */
    void put(List<Trace> traces);

    /** Returns the paddles' traces, expired or not, in any order. */
    List<Trace> of(List<ReadSet.Paddle> paddles);

    /** Deletes at most {@code limit} traces that have expired by the store's clock, and returns how many it found. */
    int expire(int limit);
}
