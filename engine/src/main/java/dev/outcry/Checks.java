package dev.outcry;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Argument checks that name the field. */
final class Checks {
    private static final Instant LATEST = Instant.parse("2200-01-01T00:00:00Z");

    private Checks() {}

    static <T> T present(String field, @Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException(field + " is required");
        }
        return value;
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** Checks the range, and cuts to the microseconds that every store keeps. */
    static Instant instant(String field, Instant value) {
        present(field, value);
        require(
                !value.isBefore(Instant.EPOCH) && value.isBefore(LATEST),
                field + " must lie in the years 1970 to 2199");
        return value.truncatedTo(ChronoUnit.MICROS);
    }

    static Duration span(String field, Duration value) {
        present(field, value);
        require(
                !value.isNegative() && value.compareTo(Terms.LONGEST_ROUND) <= 0,
                field + " must lie between zero and ten years");
        return value.truncatedTo(ChronoUnit.MICROS);
    }

    static Duration positiveSpan(String field, Duration value) {
        Duration span = span(field, value);
        require(!span.isZero(), field + " must be positive");
        return span;
    }
}
