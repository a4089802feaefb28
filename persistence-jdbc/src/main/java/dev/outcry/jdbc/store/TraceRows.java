package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.fraud.Trace;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.spi.ReadSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** The {@code traces} table: hashed contexts. */
final class TraceRows {
    static final Table<Trace> TABLE = new Table<>(
            "traces",
            List.of(
                    Column.text("auction_id", row -> row.auction().value()),
                    Column.number("paddle", Trace::paddle),
                    Column.number("slot", Trace::slot),
                    Column.optionalCode("network_hash", Trace::network),
                    Column.optionalCode("device_hash", Trace::device),
                    Column.optionalNumber(
                            "account_seconds", row -> row.accountAge().map(Duration::toSeconds)),
                    Column.time("expires_at", Trace::expiresAt)),
            3,
            TraceRows::read);

    static final Lookup<AuctionId, Trace> BY_AUCTION = Lookup.of(TABLE, StandingRows.BY_AUCTION.key());
    static final Lookup<ReadSet.Paddle, Trace> BY_PADDLE = Lookup.of(TABLE, StandingRows.BY_PADDLE.key());
    static final Lookup<Trace, Trace> BY_KEY = Lookup.of(TABLE, TABLE.key());

    private TraceRows() {}

    private static Trace read(Row row) throws SQLException {
        AuctionId auction = AuctionId.of(row.text());
        int paddle = row.integer();
        row.skip(1);
        return new Trace(
                auction,
                paddle,
                row.optionalText(),
                row.optionalText(),
                row.optionalLong().stream().mapToObj(Duration::ofSeconds).findFirst(),
                row.time());
    }
}
