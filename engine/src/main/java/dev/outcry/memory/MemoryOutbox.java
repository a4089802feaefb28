package dev.outcry.memory;

import dev.outcry.AuctionId;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Outbox;
import dev.outcry.spi.Subscriber;
import dev.outcry.spi.Timed;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Subscribers and their deliveries, in memory. */
record MemoryOutbox(MemoryTables tables) implements Outbox {
    @Override
    public void add(Subscriber subscriber) {
        synchronized (tables) {
            if (tables.subscribers.values().stream()
                    .noneMatch(other -> other.name().equals(subscriber.name()))) {
                tables.subscribers.put(subscriber.id(), subscriber);
            }
        }
    }

    @Override
    public void markBackfilled(long subscriber) {
        synchronized (tables) {
            tables.subscribers.computeIfPresent(
                    subscriber, (id, old) -> new Subscriber(id, old.name(), old.fromBeginning(), true));
        }
    }

    @Override
    public void remove(long subscriber) {
        synchronized (tables) {
            tables.subscribers.remove(subscriber);
            deliveries(subscriber).toList().forEach(delivery -> tables.put(delivery.from(Long.MAX_VALUE)));
        }
    }

    @Override
    public Timed<Delivery> due(long subscriber, int limit) {
        synchronized (tables) {
            Instant now = tables.now();
            return new Timed<>(
                    now,
                    deliveries(subscriber)
                            .takeWhile(delivery -> !delivery.dueAt().isAfter(now))
                            .limit(limit)
                            .toList());
        }
    }

    @Override
    public List<Delivery> failing(long subscriber, Optional<AuctionId> after, int limit) {
        synchronized (tables) {
            return deliveries(subscriber)
                    .filter(delivery -> delivery.failures() > 0
                            && after.filter(id -> id.compareTo(delivery.auction()) >= 0)
                                    .isEmpty())
                    .sorted(Comparator.comparing(Delivery::auction))
                    .limit(limit)
                    .toList();
        }
    }

    @Override
    public Set<AuctionId> pending(List<AuctionId> auctions) {
        synchronized (tables) {
            return auctions.stream()
                    .filter(id -> tables.find(id)
                            .filter(rows -> !rows.deliveries.isEmpty())
                            .isPresent())
                    .collect(Collectors.toSet());
        }
    }

    @Override
    public List<Delivery> update(
            long subscriber, SortedSet<AuctionId> auctions, BiFunction<Delivery, Instant, Delivery> change) {
        synchronized (tables) {
            Instant now = tables.now();
            List<Delivery> changed = auctions.stream()
                    .flatMap(auction -> find(subscriber, auction).stream())
                    .map(delivery -> change.apply(delivery, now))
                    .toList();
            changed.forEach(tables::put);
            return changed;
        }
    }

    private Stream<Delivery> deliveries(long subscriber) {
        return tables.deliveriesDue.of(subscriber).stream()
                .map(mark -> find(subscriber, mark.auction()).orElseThrow());
    }

    private Optional<Delivery> find(long subscriber, AuctionId auction) {
        return tables.find(auction).map(rows -> rows.deliveries.get(subscriber));
    }
}
