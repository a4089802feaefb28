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
import java.util.function.Function;
import java.util.stream.Stream;

/** The board's columns, which a head and every log entry have alike. */
final class BoardColumns {
    private BoardColumns() {}

    /** Returns a table's own columns with the board's behind them. */
    static <T> List<Column<T>> after(List<Column<T>> own, Function<T, Board> board) {
        Function<T, Optional<Lead>> lead = board.andThen(Board::lead);
        List<Column<T>> shared = List.of(
                Column.code("status", board.andThen(Board::status)),
                Column.number("start_price", row -> board.apply(row).startPrice()),
                Column.optionalInt("leader_paddle", board.andThen(Board::leader)),
                Column.optionalLong("price", board.andThen(Board::price)),
                Column.optionalNumber("leader_maximum", row -> lead.apply(row).map(Lead::maximum)),
                Column.optionalLong(
                        "runner_up", row -> lead.apply(row).map(Lead::runnerUp).orElse(OptionalLong.empty())),
                Column.optionalNumber(
                        "units_taken", row -> board.apply(row).uptake().map(Uptake::units)),
                Column.code("reserve_state", board.andThen(Board::reserve)),
                Column.number("accepted_bids", row -> board.apply(row).acceptedBids()),
                Column.number("shown_bids", row -> board.apply(row).shownBids()),
                Column.time("ends_at", board.andThen(Board::endsAt)),
                Column.optionalCode("outcome", row -> board.apply(row).outcome()));
        return Stream.concat(own.stream(), shared.stream()).toList();
    }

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
