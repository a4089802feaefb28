package dev.outcry.jdbc.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The current row of a result, read from left to right in the order of its table's columns. */
public final class Row {
    private final ResultSet results;
    private int column;

    public Row(ResultSet results) {
        this.results = results;
    }

    /** Passes over columns that are only there for indexes and for SQL's own use. */
    public void skip(int columns) {
        column += columns;
    }

    public long number() throws SQLException {
        return results.getLong(++column);
    }

    public int integer() throws SQLException {
        return Math.toIntExact(number());
    }

    public boolean flag() throws SQLException {
        return number() != 0;
    }

    public OptionalLong optionalLong() throws SQLException {
        long value = number();
        return results.wasNull() ? OptionalLong.empty() : OptionalLong.of(value);
    }

    public OptionalInt optionalInt() throws SQLException {
        int value = integer();
        return results.wasNull() ? OptionalInt.empty() : OptionalInt.of(value);
    }

    public Instant time() throws SQLException {
        return Instant.EPOCH.plus(number(), ChronoUnit.MICROS);
    }

    public Optional<Instant> optionalTime() throws SQLException {
        Instant value = time();
        return results.wasNull() ? Optional.empty() : Optional.of(value);
    }

    public String text() throws SQLException {
        return optionalText().orElseThrow();
    }

    /** Reads the bytes, so that no character set of the connection's has a say. */
    public Optional<String> optionalText() throws SQLException {
        return Optional.ofNullable(results.getBytes(++column)).map(bytes -> new String(bytes, UTF_8));
    }

    /** Makes a value of a row. */
    @FunctionalInterface
    public interface Mapper<T> {
        T map(Row row) throws SQLException;
    }
}
