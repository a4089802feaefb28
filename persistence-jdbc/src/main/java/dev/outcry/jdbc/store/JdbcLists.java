package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.rules.Head;
import dev.outcry.spi.Catalogue;
import dev.outcry.spi.Deadlines;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Mark;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Timed;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Lists of auctions, from the database's indexes. */
record JdbcLists(Database database) implements Catalogue, Deadlines {
    @Override
    public Timed<Mark> after(Mark place, int limit) {
        return timed((queries, now) -> queries.deadlines(place.at(), place.auction(), limit));
    }

    @Override
    public Timed<Head> soonest(Status status, Mark after, int limit) {
        return heads(queries -> queries.soonest(status, after.at(), after.auction(), limit));
    }

    @Override
    public Timed<Head> latest(Status status, Mark before, int limit) {
        return heads(queries -> queries.latest(status, before.at(), before.auction(), limit));
    }

    @Override
    public Timed<Head> bySeller(UserId seller, Optional<AuctionId> after, int limit) {
        return heads(queries -> queries.bySeller(seller, ListQueries.After.auction(after), limit));
    }

    @Override
    public Timed<Head> bySale(SaleId sale, int afterNumber, int limit) {
        return heads(queries -> queries.bySale(sale, afterNumber, limit));
    }

    @Override
    public Timed<Holding> byBidder(UserId bidder, Optional<AuctionId> after, int limit) {
        return timed((queries, now) -> queries.byBidder(bidder, ListQueries.After.auction(after), limit));
    }

    @Override
    public List<StoredHead> all(Optional<AuctionId> after, int limit) {
        return database.query(ListQueries.class, queries -> queries.all(ListQueries.After.auction(after), limit));
    }

    Timed<Head> heads(Function<ListQueries, List<StoredHead>> query) {
        return timed((queries, now) ->
                query.apply(queries).stream().map(StoredHead::head).toList());
    }

    <T> Timed<T> timed(BiFunction<ListQueries, Instant, List<T>> query) {
        return database.query(ListQueries.class, queries -> {
            Instant now = database.clock().orTestTime(() -> Instant.EPOCH.plus(queries.now(), ChronoUnit.MICROS));
            return new Timed<>(now, query.apply(queries, now));
        });
    }
}
