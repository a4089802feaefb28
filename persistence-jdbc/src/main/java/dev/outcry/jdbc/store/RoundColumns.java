package dev.outcry.jdbc.store;

import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.rules.Head;
import java.sql.SQLException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The columns of a head's current round. */
final class RoundColumns {
    static final List<Column<Head.Round>> ALL = List.of(
            Column.number("round", Head.Round::number),
            Column.number("round_first_entry", Head.Round::firstEntry),
            Column.time("starts_at", Head.Round::startsAt),
            Column.optionalTime("paused_at", Head.Round::pausedAt),
            Column.optionalNumber("paused_for", round -> micros(round.pausedFor())),
            Column.number("extensions", Head.Round::extensions),
            Column.flag("warned", Head.Round::warned));

    private RoundColumns() {}

    static Head.Round read(Row row) throws SQLException {
        return new Head.Round(
                row.integer(),
                row.number(),
                row.time(),
                row.optionalTime(),
                Duration.of(row.number(), ChronoUnit.MICROS),
                row.integer(),
                row.flag());
    }

    private static Optional<Long> micros(Duration span) {
        return span.isZero() ? Optional.empty() : Optional.of(TimeUnit.MICROSECONDS.convert(span));
    }
}
