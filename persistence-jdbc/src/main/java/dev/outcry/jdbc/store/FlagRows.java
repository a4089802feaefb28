package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.UserId;
import dev.outcry.fraud.Finding;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Opinion;
import dev.outcry.fraud.Score;
import dev.outcry.fraud.Signal;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.spi.ReadSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The {@code flags} table. Its signals read like {@code NEW_ACCOUNT=15 ONE_SELLER=35}. */
final class FlagRows {
    static final Table<Versioned> TABLE = new Table<>(
            "flags",
            List.of(
                    Column.text("auction_id", row -> row.finding().auction().value()),
                    Column.number("paddle", row -> row.finding().paddle()),
                    Column.code("signals", row -> write(row.finding().score())),
                    Column.code("status", row -> row.finding().status()),
                    Column.time("raised_at", row -> row.finding().raisedAt()),
                    Column.optionalText(
                            "operator_id",
                            row -> row.finding()
                                    .review()
                                    .map(audit -> audit.operator().value())),
                    Column.optionalText("why", row -> row.finding().review().map(Audit::why)),
                    Column.optionalNumber(
                            "suspicious", row -> row.finding().opinion().map(opinion -> opinion.suspicious() ? 1 : 0)),
                    Column.optionalText(
                            "opinion", row -> row.finding().opinion().map(Opinion::note)),
                    Column.number("version", Versioned::version)),
            2,
            row -> new Versioned(read(row), row.number()));

    static final Lookup<AuctionId, Versioned> BY_AUCTION = Lookup.of(TABLE, StandingRows.BY_AUCTION.key());
    static final Lookup<ReadSet.Paddle, Versioned> BY_PADDLE = Lookup.of(TABLE, StandingRows.BY_PADDLE.key());

    record Versioned(Finding finding, long version) {}

    private FlagRows() {}

    static Finding read(Row row) throws SQLException {
        return new Finding(
                AuctionId.of(row.text()),
                row.integer(),
                readScore(row.text()),
                FlagStatus.valueOf(row.text()),
                row.time(),
                readReview(row),
                readOpinion(row));
    }

    private static String write(Score score) {
        return score.points().entrySet().stream()
                .map(signal -> signal.getKey() + "=" + signal.getValue())
                .collect(Collectors.joining(" "));
    }

    private static Score readScore(String text) {
        return new Score(Arrays.stream(text.split(" ", -1))
                .map(signal -> signal.split("=", 2))
                .collect(Collectors.toMap(pair -> Signal.valueOf(pair[0]), pair -> Integer.valueOf(pair[1]))));
    }

    private static Optional<Audit> readReview(Row row) throws SQLException {
        Optional<UserId> operator = row.optionalText().map(UserId::of);
        return row.optionalText().map(why -> new Audit(operator.orElseThrow(), why));
    }

    private static Optional<Opinion> readOpinion(Row row) throws SQLException {
        boolean suspicious = row.flag();
        return row.optionalText().map(note -> new Opinion(suspicious, note));
    }
}
