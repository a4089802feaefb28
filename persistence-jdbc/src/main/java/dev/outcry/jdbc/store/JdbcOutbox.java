package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Outbox;
import dev.outcry.spi.Subscriber;
import dev.outcry.spi.Timed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Subscribers and their deliveries, in the database. */
record JdbcOutbox(Database database, JdbcLists lists) implements Outbox {
    private static final int REMOVAL_PAGE = 500;

    @Override
    public void add(Subscriber subscriber) {
        database.change(transaction -> transaction.upsert(OutboxRows.SUBSCRIBERS, List.of(), List.of(subscriber)));
    }

    @Override
    public void markBackfilled(long subscriber) {
        String mark = "UPDATE " + database.options().tablePrefix() + "subscribers SET backfilled = 1 WHERE id = ?";
        database.change(transaction -> transaction.execute(Sql.of(mark, subscriber)));
    }

    @Override
    public void remove(long subscriber) {
        String delete = "DELETE FROM " + database.options().tablePrefix() + "subscribers WHERE id = ?";
        database.change(transaction -> transaction.execute(Sql.of(delete, subscriber)));
        List<Delivery> left;
        do {
            left = database.query(ListQueries.class, queries -> queries.due(subscriber, Long.MAX_VALUE, REMOVAL_PAGE));
            SortedSet<AuctionId> auctions =
                    left.stream().map(Delivery::auction).collect(Collectors.toCollection(TreeSet::new));
            update(subscriber, auctions, (delivery, now) -> delivery.from(Long.MAX_VALUE));
        } while (left.size() == REMOVAL_PAGE);
    }

    @Override
    public Timed<Delivery> due(long subscriber, int limit) {
        return lists.timed((queries, now) -> queries.due(subscriber, Column.micros(now), limit));
    }

    @Override
    public List<Delivery> failing(long subscriber, Optional<AuctionId> after, int limit) {
        return database.query(
                ListQueries.class, queries -> queries.failing(subscriber, ListQueries.After.auction(after), limit));
    }

    @Override
    public Set<AuctionId> pending(List<AuctionId> auctions) {
        return database.write(transaction -> pending(database, transaction, auctions));
    }

    /** Locks the rows in the order in which commits write them, so that the two cannot deadlock. */
    @Override
    public List<Delivery> update(
            long subscriber, SortedSet<AuctionId> auctions, BiFunction<Delivery, Instant, Delivery> change) {
        return database.write(transaction -> {
            List<Delivery> found = new ArrayList<>();
            transaction.lookUp(OutboxRows.BY_SLOT, slots(subscriber, auctions.stream()), Lookup.Locking.WAIT, found);
            Supplier<Instant> clock = database.clock().ask(transaction);
            transaction.flush();
            Instant now = clock.get();
            List<Delivery> changed =
                    found.stream().map(delivery -> change.apply(delivery, now)).toList();
            transaction.upsert(
                    OutboxRows.DELIVERIES,
                    OutboxRows.DELIVERIES.data(),
                    changed.stream().filter(delivery -> !delivery.isDone()).toList());
            transaction.delete(
                    OutboxRows.BY_SLOT,
                    slots(subscriber, changed.stream().filter(Delivery::isDone).map(Delivery::auction)));
            return changed;
        });
    }

    /** Returns the auctions that a subscriber has work on. A commit that raced a removal can leave work for nobody. */
    static Set<AuctionId> pending(Database database, Transaction transaction, List<AuctionId> auctions) {
        List<Delivery> deliveries = new ArrayList<>();
        transaction.lookUp(OutboxRows.BY_AUCTION, auctions, Lookup.Locking.NONE, deliveries);
        List<Long> subscribers = transaction.fetch(
                Sql.of("SELECT id FROM " + database.options().tablePrefix() + "subscribers"), Row::number);
        return deliveries.stream()
                .filter(delivery -> subscribers.contains(delivery.subscriber()))
                .map(Delivery::auction)
                .collect(Collectors.toSet());
    }

    private static List<OutboxRows.Slot> slots(long subscriber, Stream<AuctionId> auctions) {
        return auctions.map(auction -> new OutboxRows.Slot(auction, subscriber)).toList();
    }
}
