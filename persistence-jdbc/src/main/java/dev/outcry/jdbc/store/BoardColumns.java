package dev.outcry.jdbc.store;

import dev.outcry.Outcome;
import dev.outcry.ReserveState;
import dev.outcry.Status;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.rules.Board;
import dev.outcry.rules.Lead;
import dev.outcry.rules.Uptake;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The board's columns, which a head and every log entry have alike. */
final class BoardColumns {
    static final List<Column<Board>> ALL = List.of(
            Column.code("status", Board::status),
            Column.number("start_price", Board::startPrice),
            Column.optionalInt("leader_paddle", Board::leader),
            Column.optionalLong("price", Board::price),
            Column.optionalNumber("leader_maximum", board -> board.lead().map(Lead::maximum)),
            Column.optionalLong(
                    "runner_up", board -> board.lead().map(Lead::runnerUp).orElse(OptionalLong.empty())),
            Column.optionalNumber("units_taken", board -> board.uptake().map(Uptake::units)),
            Column.code("reserve_state", Board::reserve),
            Column.number("accepted_bids", Board::acceptedBids),
            Column.number("shown_bids", Board::shownBids),
            Column.time("ends_at", Board::endsAt),
            Column.optionalCode("outcome", Board::outcome));

    private BoardColumns() {}

    static Board read(Row row) throws SQLException {
        Status status = Status.valueOf(row.text());
        long startPrice = row.number();
        OptionalInt leader = row.optionalInt();
        long price = row.number();
        Lead lead = new Lead(leader.orElse(0), price, row.number(), row.optionalLong());
        OptionalInt taken = row.optionalInt();
        return new Board(
                status,
                startPrice,
                leader.isPresent() ? Optional.of(lead) : Optional.empty(),
                taken.isPresent() ? Optional.of(new Uptake(taken.getAsInt(), price)) : Optional.empty(),
                ReserveState.valueOf(row.text()),
                row.number(),
                row.number(),
                row.time(),
                row.optionalText().map(Outcome::valueOf));
    }
}
