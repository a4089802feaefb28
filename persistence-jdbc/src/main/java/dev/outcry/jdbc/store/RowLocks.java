package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Locks the rows of heads and limits themselves, in the transaction that writes them. */
public final class RowLocks implements LockProvider {
    @Override
    public Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        JdbcSession own = JdbcSession.of(session);
        Held held = own.putOff(new Rows(own.transaction(), keys, wait));
        if (!wait.isZero()) {
            held.keys();
        }
        return held;
    }

    private record Rows(Transaction transaction, SortedSet<Key> keys, Duration patience) implements SessionLock {
        @Override
        public Supplier<Set<Key>> ask() {
            Lookup.Locking locking = patience.isZero() ? Lookup.Locking.SKIP : Lookup.Locking.WAIT;
            if (!patience.isZero()) {
                transaction.execute(transaction.dialect().lockWait(patience));
            }
            List<AuctionId> auctions = new ArrayList<>();
            List<Restriction> limits = new ArrayList<>();
            transaction.lookUp(
                    HeadRows.IDS,
                    only(Key.Auction.class, keys).map(Key.Auction::id).toList(),
                    locking,
                    auctions);
            transaction.lookUp(
                    RestrictionRows.LIMITS, only(Key.Limit.class, keys).toList(), locking, limits);
            return () -> Stream.<Key>concat(
                            auctions.stream().map(Key.Auction::new),
                            only(Restriction.Limit.class, limits).map(Restriction.Limit::key))
                    .collect(Collectors.toSet());
        }

        @Override
        public void require() {
            // Every commit locks the rows that it writes.
        }
    }

    private static <T> Stream<T> only(Class<T> type, Collection<?> items) {
        return items.stream().filter(type::isInstance).map(type::cast);
    }
}
