package dev.outcry.jdbc.sql;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A column, and how to get its value from what a row stores.
 *
 * @param value gives a {@code Long} for a number and a {@code String} for the others, or null
 */
public record Column<T>(String name, Type type, Function<T, @Nullable Object> value) {
    /** Three types hold everything. A time is a number of microseconds since 1970, which no time zone can touch. */
    public enum Type {
        NUMBER,
        /** Outcry's own ASCII. */
        CODE,
        /** A user's text, kept and compared byte for byte. */
        TEXT
    }

    public static <T> Column<T> number(String name, ToLongFunction<T> value) {
        return new Column<>(name, Type.NUMBER, value::applyAsLong);
    }

    public static <T> Column<T> flag(String name, Predicate<T> value) {
        return number(name, row -> value.test(row) ? 1 : 0);
    }

    public static <T> Column<T> optionalLong(String name, Function<T, OptionalLong> value) {
        return new Column<>(name, Type.NUMBER, row -> {
            OptionalLong some = value.apply(row);
            return some.isPresent() ? some.getAsLong() : null;
        });
    }

    public static <T> Column<T> optionalInt(String name, Function<T, OptionalInt> value) {
        return new Column<>(name, Type.NUMBER, row -> {
            OptionalInt some = value.apply(row);
            return some.isPresent() ? (long) some.getAsInt() : null;
        });
    }

    public static <T> Column<T> optionalNumber(String name, Function<T, Optional<? extends Number>> value) {
        return new Column<>(
                name,
                Type.NUMBER,
                row -> value.apply(row).map(Number::longValue).orElse(null));
    }

    public static <T> Column<T> time(String name, Function<T, Instant> value) {
        return number(name, row -> micros(value.apply(row)));
    }

    public static <T> Column<T> optionalTime(String name, Function<T, Optional<Instant>> value) {
        return optionalNumber(name, row -> value.apply(row).map(Column::micros));
    }

    public static <T> Column<T> code(String name, Function<T, ?> value) {
        return new Column<>(name, Type.CODE, row -> value.apply(row).toString());
    }

    public static <T> Column<T> optionalCode(String name, Function<T, Optional<?>> value) {
        return new Column<>(
                name, Type.CODE, row -> value.apply(row).map(Object::toString).orElse(null));
    }

    public static <T> Column<T> text(String name, Function<T, String> value) {
        return new Column<>(name, Type.TEXT, value::apply);
    }

    public static <T> Column<T> optionalText(String name, Function<T, Optional<String>> value) {
        return new Column<>(name, Type.TEXT, row -> value.apply(row).orElse(null));
    }

    /** Returns the columns of one part of a row as columns of the whole. */
    public static <T, P> List<Column<T>> within(Function<T, P> part, List<Column<P>> columns) {
        return columns.stream()
                .map(column -> new Column<T>(
                        column.name(), column.type(), row -> column.value().apply(part.apply(row))))
                .toList();
    }

    /** Returns whether this column is other than null in some of the rows. */
    public boolean hasValueIn(List<T> rows) {
        for (T row : rows) {
            if (value.apply(row) != null) {
                return true;
            }
        }
        return false;
    }

    public static long micros(Instant time) {
        return Math.addExact(Math.multiplyExact(time.getEpochSecond(), 1_000_000), time.getNano() / 1_000);
    }

    public static String names(List<? extends Column<?>> columns, UnaryOperator<String> format) {
        return columns.stream().map(Column::name).map(format).collect(Collectors.joining(", "));
    }
}
