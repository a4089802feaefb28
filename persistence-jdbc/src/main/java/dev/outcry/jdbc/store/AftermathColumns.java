package dev.outcry.jdbc.store;

import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.rules.Head;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The columns of what is still pending after a close. */
final class AftermathColumns {
    static final List<Column<Head.Aftermath>> ALL = List.of(
            Column.optionalNumber("offer_paddle", pending -> pending.offer().map(Head.OpenOffer::paddle)),
            Column.optionalTime("offer_expires_at", pending -> pending.offer().map(Head.OpenOffer::expiresAt)),
            Column.number("unsettled_sales", Head.Aftermath::unsettledSales),
            Column.optionalTime("relists_at", Head.Aftermath::relistsAt));

    private AftermathColumns() {}

    static Head.Aftermath read(Row row) throws SQLException {
        int paddle = row.integer();
        Optional<Head.OpenOffer> offer = row.optionalTime().map(expiry -> new Head.OpenOffer(paddle, expiry));
        return new Head.Aftermath(row.integer(), offer, row.optionalTime());
    }
}
