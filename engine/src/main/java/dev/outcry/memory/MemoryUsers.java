package dev.outcry.memory;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Restrictions;
import dev.outcry.spi.Retention;
import dev.outcry.spi.Timed;
import dev.outcry.spi.Watchlists;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What is kept about users beside their standings, and its deletion, in memory. */
final class MemoryUsers implements Watchlists, Restrictions, Retention {
    private final MemoryTables tables;
    private final Index<UserId, AuctionId> watched = new Index<>(Comparator.naturalOrder());
    private final Index<AuctionId, UserId> watchers = new Index<>(Comparator.naturalOrder());

    MemoryUsers(MemoryTables tables) {
        this.tables = tables;
    }

    @Override
    public void add(UserId user, AuctionId auction) {
        synchronized (tables) {
            if (tables.find(auction).isPresent()) {
                watched.add(user, auction);
                watchers.add(auction, user);
            }
        }
    }

    @Override
    public void remove(UserId user, AuctionId auction) {
        synchronized (tables) {
            watched.remove(user, auction);
            watchers.remove(auction, user);
        }
    }

    @Override
    public Timed<Head> of(UserId user, Optional<AuctionId> after, int limit) {
        synchronized (tables) {
            return new Timed<>(
                    tables.now(),
                    watched.page(user, after, limit).stream()
                            .map(id -> tables.get(id).head())
                            .toList());
        }
    }

    @Override
    public List<UserId> watchers(AuctionId auction, Optional<UserId> after, int limit) {
        synchronized (tables) {
            return watchers.page(auction, after, limit);
        }
    }

    @Override
    public void put(Restriction restriction) {
        synchronized (tables) {
            tables.put(restriction);
        }
    }

    @Override
    public void remove(Restriction restriction) {
        synchronized (tables) {
            tables.restrictions.computeIfPresent(
                    restriction.user(),
                    (user, own) -> own.removeIf(restriction::replaces) && own.isEmpty() ? null : own);
        }
    }

    @Override
    public int purge(List<AuctionId> auctions, Instant closedBefore) {
        synchronized (tables) {
            List<AuctionId> going = auctions.stream()
                    .filter(id -> tables.find(id)
                            .filter(rows -> rows.head().wasFinishedBy(closedBefore) && rows.deliveries.isEmpty())
                            .isPresent())
                    .toList();
            for (AuctionId id : going) {
                List.copyOf(watchers.of(id)).forEach(user -> remove(user, id));
                tables.delete(id);
            }
            return going.size();
        }
    }

    @Override
    public void forgetEvidence(List<ReadSet.Paddle> paddles) {
        synchronized (tables) {
            paddles.forEach(tables::deleteEvidence);
        }
    }

    @Override
    public void forget(UserId user) {
        synchronized (tables) {
            List.copyOf(watched.of(user)).forEach(auction -> remove(user, auction));
            tables.restrictions.remove(user);
            List.copyOf(tables.restrictions.keySet())
                    .forEach(bidder -> remove(new Restriction.BlockedBySeller(bidder, user)));
        }
    }
}
