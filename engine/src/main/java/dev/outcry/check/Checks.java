package dev.outcry.check;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Argument checks that name the field. */
public final class Checks {
    /** The longest that a round, or any other length of time in the terms, may be. */
    public static final Duration LONGEST_SPAN = Duration.ofDays(3660);

    private static final Duration LONGEST_SETTING = Duration.ofDays(1);
    private static final Instant LATEST = Instant.parse("2200-01-01T00:00:00Z");

    private Checks() {}

    public static <T> T present(String field, @Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException(field + " is required");
        }
        return value;
    }

    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    public static <T> Collection<T> allPresent(String field, Collection<T> values) {
        present(field, values).forEach(value -> present("each of " + field, value));
        return values;
    }

    public static int within(String field, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(field + " must be from " + least + " to " + most);
        }
        return value;
    }

    /** Checks a setting such as a wait or an interval. */
    public static Duration setting(String field, Duration value) {
        present(field, value);
        require(
                value.compareTo(Duration.ofMillis(1)) >= 0 && value.compareTo(LONGEST_SETTING) <= 0,
                field + " must be from a millisecond to a day");
        return value;
    }

    /** Checks the range, and cuts to the microseconds that every store keeps. */
    public static Instant instant(String field, Instant value) {
        present(field, value);
        require(
                !value.isBefore(Instant.EPOCH) && value.isBefore(LATEST),
                field + " must lie in the years 1970 to 2199");
        return value.truncatedTo(ChronoUnit.MICROS);
    }

    public static Duration span(String field, Duration value) {
        present(field, value);
        require(
                !value.isNegative() && value.compareTo(LONGEST_SPAN) <= 0,
                field + " must lie between zero and ten years");
        return value.truncatedTo(ChronoUnit.MICROS);
    }

    public static Duration positiveSpan(String field, Duration value) {
        Duration span = span(field, value);
        require(!span.isZero(), field + " must be positive");
        return span;
    }
}
