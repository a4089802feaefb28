package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.EntryKind;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.rules.Fact;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.ReadSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code log} table: one entry a row, only ever inserted. */
final class LogRows {
    private static final List<Column<LogEntry>> FACT = List.of(
            Column.text("auction_id", row -> row.auction().value()),
            Column.number("entry", LogEntry::number),
            Column.number("round", LogEntry::round),
            Column.time("made_at", LogEntry::at),
            Column.code("kind", LogEntry::kind),
            Column.optionalInt("paddle", row -> row.fact().paddle()),
            Column.optionalLong("amount", row -> row.fact().amount()),
            UnitsColumns.asked(row -> row.fact().units()),
            UnitsColumns.allOrNothing(row -> row.fact().units()),
            UnitsColumns.held(row -> row.fact().units()),
            Column.optionalText("request_id", row -> row.fact().request().map(RequestId::value)),
            Column.optionalLong("subject", row -> row.fact().subject()),
            Column.optionalTime("until_at", row -> row.fact().until()),
            Column.optionalCode("terms", row -> row.fact().terms().map(TermsText::write)),
            Column.optionalText(
                    "operator_id",
                    row -> row.audit().map(audit -> audit.operator().value())),
            Column.optionalText("why", row -> row.audit().map(Audit::why)));

    static final Table<LogEntry> TABLE = new Table<>(
            "log",
            Stream.concat(FACT.stream(), Column.within(LogEntry::board, BoardColumns.ALL).stream())
                    .toList(),
            2,
            LogRows::read);

    static final Lookup<AuctionId, LogEntry> BY_AUCTION =
            Lookup.of(TABLE, List.of(Column.text("auction_id", AuctionId::value)));

    static final Lookup<ReadSet.Range, LogEntry> BY_RANGE = Lookup.<ReadSet.Range, LogEntry>of(
                    TABLE,
                    List.of(
                            Column.text("auction_id", key -> key.auction().value()),
                            Column.number("entry", ReadSet.Range::first),
                            Column.number("entry", ReadSet.Range::last)))
            .asRange();

    static final Lookup<ReadSet.Request, LogEntry> BY_REQUEST = Lookup.<ReadSet.Request, LogEntry>of(
                    TABLE,
                    List.of(
                            Column.text("auction_id", key -> key.auction().value()),
                            Column.number("paddle", ReadSet.Request::paddle),
                            Column.text("request_id", key -> key.id().value())))
            .through("log_by_request");

    private LogRows() {}

    private static LogEntry read(Row row) throws SQLException {
        AuctionId auction = AuctionId.of(row.text());
        long number = row.number();
        int round = row.integer();
        Instant at = row.time();
        Fact fact = new Fact(
                EntryKind.valueOf(row.text()),
                row.optionalInt(),
                row.optionalLong(),
                UnitsColumns.read(row),
                row.optionalText().map(RequestId::of),
                row.optionalLong(),
                row.optionalTime(),
                row.optionalText().map(text -> TermsText.read(text, Optional.empty())));
        Optional<UserId> operator = row.optionalText().map(UserId::of);
        Optional<Audit> audit = row.optionalText().map(why -> new Audit(operator.orElseThrow(), why));
        return new LogEntry(auction, number, round, at, fact, BoardColumns.read(row), audit);
    }
}
