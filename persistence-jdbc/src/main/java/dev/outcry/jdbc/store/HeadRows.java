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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@code auctions} table: one head a row. */
final class HeadRows {
    private static final List<Column<StoredHead>> IDENTITY = List.of(
            Column.text("id", row -> row.id().value()),
            Column.number("incarnation", StoredHead::incarnation),
            Column.number("version", StoredHead::version),
            Column.optionalCode("enrolled", row -> ListText.write(row.enrolled(), String::valueOf)));

    private static final List<Column<Terms>> TERMS = List.of(
            Column.optionalText("seller_id", terms -> terms.seller().map(UserId::value)),
            Column.code("terms", TermsText::write));

    private static final List<Column<Head>> COUNTS = List.of(
            Column.number("paddles", Head::paddles),
            Column.number("last_entry", head -> head.tip().entry()),
            Column.number("last_public_entry", head -> head.tip().publicEntry()),
            Column.time("last_entry_at", head -> head.tip().at()));

    /** For indexes and for SQL's own use. They are never read back. */
    private static final List<Column<Head>> DERIVED = List.of(
            Column.code("currency", head -> head.terms().currency()),
            Column.optionalTime("due_at", Head::nextTransition),
            Column.time("listed_at", Head::listedAt),
            Column.flag("finished", Head::isFinished));

    static final Table<StoredHead> TABLE = new Table<>(
            "auctions",
            Stream.of(
                            IDENTITY,
                            within(Head::terms, TERMS),
                            within(Head::round, RoundColumns.ALL),
                            within(Head::aftermath, AftermathColumns.ALL),
                            within(head -> head, COUNTS),
                            within(head -> head, DERIVED),
                            within(Head::placement, PlacementColumns.ALL),
                            within(Head::board, BoardColumns.ALL))
                    .flatMap(List::stream)
                    .toList(),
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
            TABLE.narrowedTo(Set.of("id", "incarnation", "version", "last_entry_at")::contains)
                    .columns());

    private HeadRows() {}

    private static <P> List<Column<StoredHead>> within(Function<Head, P> part, List<Column<P>> columns) {
        return Column.within(part.compose(StoredHead::head), columns);
    }

    private static StoredHead read(Row row) throws SQLException {
        AuctionId id = AuctionId.of(row.text());
        long incarnation = row.number();
        long version = row.number();
        List<Long> enrolled = ListText.read(row.optionalText(), Long::valueOf);
        Optional<UserId> seller = row.optionalText().map(UserId::of);
        Terms terms = TermsText.read(row.text(), seller);
        Head.Round round = RoundColumns.read(row);
        Head.Aftermath aftermath = AftermathColumns.read(row);
        int paddles = row.integer();
        Head.Tip tip = new Head.Tip(row.number(), row.number(), row.time());
        row.skip(DERIVED.size());
        return new StoredHead(
                new Head(id, PlacementColumns.read(row), terms, BoardColumns.read(row), round, aftermath, paddles, tip),
                incarnation,
                version,
                Set.copyOf(enrolled));
    }
}
