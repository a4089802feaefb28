package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.UserId;
import dev.outcry.fraud.Finding;
import dev.outcry.fraud.Trace;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Dialect;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Mark;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Stores;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.generic.GenericTypes;

/** Puts together the stores beside the write path, and teaches Jdbi their types. */
public final class JdbcStores {
    private JdbcStores() {}

    public static Stores on(Database database) {
        database.configure(jdbi -> {
            jdbi.define("clock", database.dialect().clock())
                    .define("head", HeadRows.TABLE.select("a"))
                    .define("holding", StandingRows.HOLDING_COLUMNS)
                    .define("trace", TraceRows.TABLE.select("t"))
                    .define("flag", FlagRows.TABLE.select("t"))
                    .define("delivery", OutboxRows.DELIVERIES.select("t"));
            Dialect dialect = database.dialect();
            bind(jdbi, AuctionId.class, auction -> dialect.text(auction.value()));
            bind(jdbi, SaleId.class, sale -> dialect.text(sale.value()));
            bind(jdbi, UserId.class, user -> dialect.text(user.value()));
            bind(jdbi, ListQueries.After.class, after -> dialect.text(after.id()));
            bind(jdbi, Instant.class, Column::micros);
            map(jdbi, StoredHead.class, HeadRows.TABLE.mapper());
            map(jdbi, Holding.class, StandingRows::readHolding);
            map(jdbi, Delivery.class, OutboxRows.DELIVERIES.mapper());
            map(jdbi, Trace.class, TraceRows.TABLE.mapper());
            map(jdbi, Finding.class, FlagRows::read);
            map(jdbi, Mark.class, row -> new Mark(row.time(), AuctionId.of(row.text())));
            map(jdbi, UserId.class, row -> UserId.of(row.text()));
        });
        JdbcLists lists = new JdbcLists(database);
        JdbcUsers users = new JdbcUsers(database, lists);
        return new Stores(
                new Reads(database),
                lists,
                lists,
                new JdbcOutbox(database, lists),
                users,
                users,
                new JdbcTraces(database, lists),
                new JdbcFindings(database),
                users);
    }

    private static <T> void map(Jdbi jdbi, Class<T> type, Row.Mapper<T> mapper) {
        jdbi.registerRowMapper(type, (results, context) -> mapper.map(new Row(results)));
    }

    private static <T> void bind(Jdbi jdbi, Class<T> type, Function<T, Object> plain) {
        jdbi.registerArgument((ArgumentFactory.Preparable) (declared, config) ->
                GenericTypes.getErasedType(declared).equals(type)
                        ? Optional.of(value -> (position, statement, context) ->
                                statement.setObject(position, plain.apply(type.cast(value))))
                        : Optional.empty());
    }
}
