package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.spi.ReadSet;
import java.util.List;

/** The {@code watchlists} table. */
final class WatchRows {
    static final Table<ReadSet.Seat> TABLE = new Table<>(
            "watchlists",
            List.of(
                    Column.text("auction_id", row -> row.auction().value()),
                    Column.text("user_id", row -> row.user().value())),
            2,
            row -> new ReadSet.Seat(AuctionId.of(row.text()), UserId.of(row.text())));

    static final Lookup<ReadSet.Seat, ReadSet.Seat> BY_KEY = Lookup.of(TABLE, TABLE.key());

    static final Lookup<AuctionId, ReadSet.Seat> BY_AUCTION =
            Lookup.of(TABLE, List.of(Column.text("auction_id", AuctionId::value)));

    static final Lookup<UserId, ReadSet.Seat> BY_USER =
            Lookup.of(TABLE, List.of(Column.text("user_id", UserId::value))).through("watchlists_by_user");

    private WatchRows() {}
}
