package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.SqlFailure;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.jdbc.sql.Trouble;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Locks the rows of heads and limits themselves, in the transaction that writes them. */
public final class RowLocks implements LockProvider {
    @Override
    public Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        JdbcSession own = JdbcSession.of(session);
        Transaction transaction = own.transaction();
        Lookup.Locking locking = wait.isZero() ? Lookup.Locking.SKIP : Lookup.Locking.WAIT;
        if (!wait.isZero()) {
            transaction.execute(transaction.dialect().lockWait(wait));
        }
        List<AuctionId> auctions =
                only(Key.Auction.class, keys).map(Key.Auction::id).toList();
        List<Restriction> limits = new ArrayList<>();
        transaction.lookUp(HeadRows.IDS, auctions, locking, own.lockedHeads());
        transaction.lookUp(RestrictionRows.LIMITS, only(Key.Limit.class, keys).toList(), locking, limits);
        if (!wait.isZero()) {
            awaitRows(own);
        }
        return own.heldOnceFlushed(() -> Stream.<Key>concat(
                        auctions.stream().filter(own.lockedHeads()::contains).map(Key.Auction::new),
                        only(Restriction.Limit.class, limits).map(Restriction.Limit::key))
                .collect(Collectors.toSet()));
    }

    /** A wait that runs out is an error to the database, and just a lock not got to the caller. */
    private static void awaitRows(JdbcSession session) {
        try {
            session.transaction().flush();
        } catch (SqlFailure failure) {
            if (failure.trouble() != Trouble.CONFLICT) {
                throw failure.report();
            }
            session.wasHeldUp();
        }
    }

    private static <T> Stream<T> only(Class<T> type, Collection<?> items) {
        return items.stream().filter(type::isInstance).map(type::cast);
    }
}
