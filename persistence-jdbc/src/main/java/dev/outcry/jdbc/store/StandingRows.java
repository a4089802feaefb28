package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.PaymentReference;
import dev.outcry.Units;
import dev.outcry.UserId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.rules.Portion;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Holding;
import dev.outcry.spi.ReadSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The {@code standings} table: one row for each paddle. */
final class StandingRows {
    static final Table<Standing> TABLE = new Table<>(
            "standings",
            List.of(
                    Column.text("auction_id", row -> row.auction().value()),
                    Column.number("paddle", Standing::paddle),
                    Column.text("user_id", row -> row.user().value()),
                    Column.optionalNumber("bid_round", row -> row.stake().map(Standing.Stake::round)),
                    Column.optionalNumber("bid_amount", row -> row.stake().map(Standing.Stake::amount)),
                    Column.optionalNumber("bid_entry", row -> row.stake().map(Standing.Stake::entry)),
                    UnitsColumns.asked(StandingRows::units),
                    UnitsColumns.allOrNothing(StandingRows::units),
                    UnitsColumns.held(StandingRows::units),
                    Column.optionalCode(
                            "portions",
                            row -> row.stake().flatMap(stake -> ListText.write(stake.portions(), StandingRows::write))),
                    Column.optionalCode("stage", row -> row.stake().map(Standing.Stake::stage)),
                    Column.optionalInt("removed_in_round", Standing::removedInRound),
                    Column.optionalCode("voided_bids", row -> ListText.write(row.voidedBids(), String::valueOf)),
                    Column.flag("invited", Standing::invited),
                    Column.optionalLong("deposit", Standing::deposit),
                    Column.optionalCode("payments", row -> ListText.write(row.payments(), PaymentReference::value))),
            2,
            StandingRows::read);

    static final Lookup<AuctionId, Standing> BY_AUCTION =
            Lookup.of(TABLE, List.of(Column.text("auction_id", AuctionId::value)));

    static final Lookup<ReadSet.Paddle, Standing> BY_PADDLE = Lookup.of(
            TABLE,
            List.of(
                    Column.text("auction_id", key -> key.auction().value()),
                    Column.number("paddle", ReadSet.Paddle::number)));

    static final Lookup<ReadSet.Seat, Standing> BY_SEAT = Lookup.<ReadSet.Seat, Standing>of(
                    TABLE,
                    List.of(
                            Column.text("user_id", key -> key.user().value()),
                            Column.text("auction_id", key -> key.auction().value())))
            .through("standings_by_user");

    static final Lookup<ReadSet.Range, Standing> NAMED_IN_LOG = LogRows.BY_RANGE
            .joining(new Lookup.Join(TABLE.name(), "s", "s.auction_id = t.auction_id AND s.paddle = t.paddle"))
            .selecting(TABLE.select("s"), StandingRows::read);

    static final String HOLDING_COLUMNS = HeadRows.TABLE.select("a") + ", " + TABLE.select("t");

    static final Lookup<UserId, Holding> UNFINISHED_HOLDINGS = Lookup.of(
                    TABLE, List.of(Column.text("user_id", UserId::value)))
            .through("standings_by_user")
            .joining(new Lookup.Join(HeadRows.TABLE.name(), "a", "a.id = t.auction_id AND a.finished = 0"))
            .selecting(HOLDING_COLUMNS, StandingRows::readHolding);

    private StandingRows() {}

    static Holding readHolding(Row row) throws SQLException {
        return new Holding(HeadRows.TABLE.mapper().map(row).head(), read(row));
    }

    private static Standing read(Row row) throws SQLException {
        return new Standing(
                AuctionId.of(row.text()),
                row.integer(),
                UserId.of(row.text()),
                readStake(row),
                row.optionalInt(),
                ListText.read(row.optionalText(), Long::valueOf),
                row.flag(),
                row.optionalLong(),
                ListText.read(row.optionalText(), PaymentReference::of));
    }

    private static Optional<Standing.Stake> readStake(Row row) throws SQLException {
        int round = row.integer();
        long amount = row.number();
        long entry = row.number();
        Optional<Units> units = UnitsColumns.read(row);
        List<Portion> portions = ListText.read(row.optionalText(), StandingRows::readPortion);
        return row.optionalText()
                .map(stage -> new Standing.Stake(round, amount, entry, Standing.Stage.valueOf(stage), units, portions));
    }

    private static Optional<Units> units(Standing standing) {
        return standing.stake().flatMap(Standing.Stake::units);
    }

    /** Writes three units at 1,250 each as {@code 3x1250}. */
    private static String write(Portion portion) {
        return portion.units() + "x" + portion.price();
    }

    private static Portion readPortion(String text) {
        String[] parts = text.split("x", -1);
        return new Portion(Integer.parseInt(parts[0]), Long.parseLong(parts[1]));
    }
}
