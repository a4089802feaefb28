package dev.outcry.spi;

import java.time.Instant;
import java.util.List;

/** Rows, with the store's time when they were read. */
public record Timed<T>(Instant now, List<T> rows) {}
