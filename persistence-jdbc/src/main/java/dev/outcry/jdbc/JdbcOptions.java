package dev.outcry.jdbc;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The settings of a SQL store. Start from {@link #defaults}. Immutable.
 *
 * @param tablePrefix what every table's name starts with
 * @param clock a test clock to use in place of the database's
 * @param poolSize the connections of the pool that {@code connect} makes
 * @param frozenTimeout how long a process may sit silent in a transaction before the database drops its connection and
 *     frees its locks
 */
public record JdbcOptions(String tablePrefix, Optional<Clock> clock, int poolSize, Duration frozenTimeout) {
    public static final String DEFAULT_PREFIX = "outcry_";

    private static final Pattern PREFIX = Pattern.compile("[a-z][a-z0-9_]{0,29}");

    public JdbcOptions {
        if (tablePrefix == null || !PREFIX.matcher(tablePrefix).matches()) {
            throw new IllegalArgumentException(
                    "tablePrefix must be 1 to 30 lower-case ASCII letters, digits or underscores, and start with a letter");
        }
        if (poolSize < 1) {
            throw new IllegalArgumentException("poolSize must be positive");
        }
        if (frozenTimeout == null || frozenTimeout.toSeconds() < 1 || frozenTimeout.toHours() >= 24) {
            throw new IllegalArgumentException("frozenTimeout must be at least a second and under a day");
        }
    }

    /** Returns the prefix {@code outcry_}, the database's clock, 10 connections and a frozen timeout of 10 s. */
    public static JdbcOptions defaults() {
        return new JdbcOptions(DEFAULT_PREFIX, Optional.empty(), 10, Duration.ofSeconds(10));
    }

    public JdbcOptions withTablePrefix(String prefix) {
        return new JdbcOptions(prefix, clock, poolSize, frozenTimeout);
    }

    /** Takes the time from a clock, for tests. In production every process must share the database's. */
    public JdbcOptions withClock(Clock testClock) {
        return new JdbcOptions(tablePrefix, Optional.of(testClock), poolSize, frozenTimeout);
    }

    public JdbcOptions withPoolSize(int connections) {
        return new JdbcOptions(tablePrefix, clock, connections, frozenTimeout);
    }

    public JdbcOptions withFrozenTimeout(Duration timeout) {
        return new JdbcOptions(tablePrefix, clock, poolSize, timeout);
    }
}
