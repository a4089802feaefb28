package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.rules.Head;
import dev.outcry.spi.StoredHead;
import java.sql.SQLException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The {@code auctions} table: one head a row. */
final class HeadRows {
    static final Table<StoredHead> TABLE = new Table<>(
            "auctions",
            BoardColumns.<StoredHead>after(
                    Stream.concat(
                                    Stream.<Column<StoredHead>>of(
                                            Column.text("id", row -> row.id().value()),
                                            Column.number("incarnation", StoredHead::incarnation),
                                            Column.number("version", StoredHead::version),
                                            Column.optionalCode(
                                                    "enrolled", row -> ListText.write(row.enrolled(), String::valueOf)),
                                            Column.optionalText(
                                                    "seller_id",
                                                    row -> row.head()
                                                            .terms()
                                                            .seller()
                                                            .map(UserId::value)),
                                            Column.code(
                                                    "terms",
                                                    row -> TermsText.write(
                                                            row.head().terms())),
                                            Column.number(
                                                    "round",
                                                    row -> row.head().round().number()),
                                            Column.number(
                                                    "round_first_entry",
                                                    row -> row.head().round().firstEntry()),
                                            Column.time(
                                                    "starts_at",
                                                    row -> row.head().round().startsAt()),
                                            Column.optionalTime(
                                                    "paused_at",
                                                    row -> row.head().round().pausedAt()),
                                            Column.optionalNumber(
                                                    "paused_for",
                                                    row -> micros(
                                                            row.head().round().pausedFor())),
                                            Column.number(
                                                    "extensions",
                                                    row -> row.head().round().extensions()),
                                            Column.flag(
                                                    "warned",
                                                    row -> row.head().round().warned()),
                                            Column.optionalNumber(
                                                    "offer_paddle",
                                                    row -> row.head()
                                                            .aftermath()
                                                            .offer()
                                                            .map(Head.OpenOffer::paddle)),
                                            Column.optionalTime(
                                                    "offer_expires_at",
                                                    row -> row.head()
                                                            .aftermath()
                                                            .offer()
                                                            .map(Head.OpenOffer::expiresAt)),
                                            Column.number(
                                                    "unsettled_sales",
                                                    row -> row.head()
                                                            .aftermath()
                                                            .unsettledSales()),
                                            Column.optionalTime(
                                                    "relists_at",
                                                    row -> row.head()
                                                            .aftermath()
                                                            .relistsAt()),
                                            Column.number(
                                                    "paddles", row -> row.head().paddles()),
                                            Column.number(
                                                    "last_entry",
                                                    row -> row.head().tip().entry()),
                                            Column.number(
                                                    "last_public_entry",
                                                    row -> row.head().tip().publicEntry()),
                                            Column.time(
                                                    "last_entry_at",
                                                    row -> row.head().tip().at()),
                                            Column.code(
                                                    "currency",
                                                    row -> row.head().terms().currency()),
                                            Column.optionalTime(
                                                    "due_at", row -> row.head().nextTransition()),
                                            Column.time(
                                                    "listed_at",
                                                    row -> row.head().listedAt()),
                                            Column.flag(
                                                    "finished",
                                                    row -> row.head().isFinished())),
                                    PlacementColumns.<StoredHead>of(
                                            row -> row.head().placement())
                                            .stream())
                            .toList(),
                    row -> row.head().board()),
            1,
            HeadRows::read);

    static final Lookup<AuctionId, StoredHead> BY_ID = Lookup.of(TABLE, List.of(Column.text("id", AuctionId::value)));

    static final Lookup<SaleId, StoredHead> BY_SALE =
            Lookup.of(TABLE, List.of(Column.text("sale_id", SaleId::value))).through("auctions_by_sale");

    /** Finds only the ids, for locking. */
    static final Lookup<AuctionId, AuctionId> IDS = BY_ID.selecting("t.id", row -> AuctionId.of(row.text()));

    /** Finds the rows that the given heads follow. */
    static final Lookup<StoredHead, StoredHead> AT_VERSION_BEFORE = Lookup.of(
            TABLE,
            List.of(
                    TABLE.key().get(0),
                    Column.number("incarnation", StoredHead::incarnation),
                    Column.number("version", head -> head.version() - 1)));

    /** Finds the given heads themselves. The time tells apart two commits that reached one version, around a failover. */
    static final Lookup<StoredHead, StoredHead> UNCHANGED = Lookup.of(
            TABLE,
            TABLE.narrowedTo(List.of("id", "incarnation", "version", "last_entry_at"))
                    .columns());

    private static final int DERIVED_COLUMNS = 4;

    private HeadRows() {}

    private static Optional<Long> micros(Duration span) {
        return span.isZero() ? Optional.empty() : Optional.of(TimeUnit.MICROSECONDS.convert(span));
    }

    private static StoredHead read(Row row) throws SQLException {
        AuctionId id = AuctionId.of(row.text());
        long incarnation = row.number();
        long version = row.number();
        List<Long> enrolled = ListText.read(row.optionalText(), Long::valueOf);
        Optional<UserId> seller = row.optionalText().map(UserId::of);
        Terms terms = TermsText.read(row.text(), seller);
        Head.Round round = new Head.Round(
                row.integer(),
                row.number(),
                row.time(),
                row.optionalTime(),
                Duration.of(row.number(), ChronoUnit.MICROS),
                row.integer(),
                row.flag());
        int offerPaddle = row.integer();
        Optional<Head.OpenOffer> offer = row.optionalTime().map(expiry -> new Head.OpenOffer(offerPaddle, expiry));
        Head.Aftermath aftermath = new Head.Aftermath(row.integer(), offer, row.optionalTime());
        int paddles = row.integer();
        Head.Tip tip = new Head.Tip(row.number(), row.number(), row.time());
        row.skip(DERIVED_COLUMNS);
        return new StoredHead(
                new Head(id, PlacementColumns.read(row), terms, BoardColumns.read(row), round, aftermath, paddles, tip),
                incarnation,
                version,
                Set.copyOf(enrolled));
    }
}
