package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.rules.Head;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Restrictions;
import dev.outcry.spi.Retention;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Timed;
import dev.outcry.spi.Watchlists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What is kept about users beside their standings, and its deletion, in the database. */
record JdbcUsers(Database database, JdbcLists lists) implements Watchlists, Restrictions, Retention {
    @Override
    public void add(UserId user, AuctionId auction) {
        database.change(transaction ->
                transaction.upsert(WatchRows.TABLE, List.of(), List.of(new ReadSet.Seat(auction, user))));
    }

    @Override
    public void remove(UserId user, AuctionId auction) {
        database.change(transaction -> transaction.delete(WatchRows.BY_KEY, List.of(new ReadSet.Seat(auction, user))));
    }

    @Override
    public Timed<Head> of(UserId user, Optional<AuctionId> after, int limit) {
        return lists.heads(queries -> queries.watchedBy(user, ListQueries.After.auction(after), limit));
    }

    @Override
    public List<UserId> watchers(AuctionId auction, Optional<UserId> after, int limit) {
        return database.query(
                ListQueries.class, queries -> queries.watchers(auction, ListQueries.After.user(after), limit));
    }

    @Override
    public void put(Restriction restriction) {
        database.change(transaction ->
                transaction.upsert(RestrictionRows.TABLE, RestrictionRows.TABLE.data(), List.of(restriction)));
    }

    @Override
    public void remove(Restriction restriction) {
        database.change(transaction -> transaction.delete(RestrictionRows.BY_KEY, List.of(restriction)));
    }

    /** An auction that somebody holds is in use, and is left for the next purge. */
    @Override
    public int purge(List<AuctionId> auctions, Instant closedBefore) {
        return database.write(transaction -> {
            List<StoredHead> held = new ArrayList<>();
            transaction.lookUp(HeadRows.BY_ID, auctions, Lookup.Locking.SKIP, held);
            Set<AuctionId> pending = JdbcOutbox.pending(database, transaction, auctions);
            List<AuctionId> going = held.stream()
                    .filter(stored -> stored.head().wasFinishedBy(closedBefore) && !pending.contains(stored.id()))
                    .map(StoredHead::id)
                    .toList();
            Stream.of(
                            LogRows.BY_AUCTION,
                            StandingRows.BY_AUCTION,
                            OutboxRows.BY_AUCTION,
                            WatchRows.BY_AUCTION,
                            TraceRows.BY_AUCTION,
                            FlagRows.BY_AUCTION,
                            HeadRows.BY_ID)
                    .forEach(rows -> transaction.delete(rows, going));
            return going.size();
        });
    }

    @Override
    public void forgetEvidence(List<ReadSet.Paddle> paddles) {
        database.change(transaction ->
                Stream.of(TraceRows.BY_PADDLE, FlagRows.BY_PADDLE).forEach(rows -> transaction.delete(rows, paddles)));
    }

    @Override
    public void forget(UserId user) {
        database.change(transaction -> Stream.of(WatchRows.BY_USER, RestrictionRows.BY_USER, RestrictionRows.BY_SELLER)
                .forEach(rows -> transaction.delete(rows, List.of(user))));
    }
}
