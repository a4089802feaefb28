package dev.outcry.jdbc.sql;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How one database spells the few shapes of statement that the store is made of. Thread-safe. */
public interface Dialect {
    /** Returns the class-path folder of the versioned SQL files. */
    String migrationFolder();

    /** Returns whether several statements may be sent as one, to share a round trip. */
    boolean pipelines();

    /** Returns what a pool of Outcry's own runs on each new connection. */
    Optional<String> connectionSetUp();

    /** Begins a transaction at READ COMMITTED, which the server ends if the client falls silent. */
    List<Sql> begin(Duration lockWait, Duration frozenTimeout);

    /** Undoes what {@link #begin} left on the connection, once the transaction is over. */
    List<Sql> afterEnd();

    /** Begins a read-only transaction that sees one snapshot. */
    List<Sql> beginSnapshot();

    /** Prepares a connection for lookups outside a transaction, in the same round trip. */
    List<Sql> beforeLookups();

    /**
     * Returns a statement that ends those of Outcry's own transactions which have fallen silent where the time-out of {@link
     * #begin} does not reach, if there are such places.
     */
    Optional<Sql> endStalled(Duration frozenTimeout);

    /** Sets how long the rest of the transaction waits for a row. */
    Sql lockWait(Duration wait);

    /** Selects the time now, in microseconds since 1970. */
    String clock();

    /** Selects a row if the table exists. */
    Sql tableExists(String table);

    /** Throws a {@code StoreException} that says what to change, if the server is set up in a way that breaks a promise. */
    void requireSuitableServer(Transaction transaction);

    /** Keeps other processes from migrating the same tables until the transaction is over. */
    void lockMigrations(Transaction transaction);

    /** Returns a user's text as a statement's argument. */
    Object text(String value);

    /** Returns what the list queries need spelled out, by the names that they use for it. */
    Map<String, String> definitions();

    <K> Sql lookup(Lookup<K, ?> lookup, List<K> keys, Lookup.Locking locking);

    <K> Sql delete(Lookup<K, ?> lookup, List<K> keys);

    <T> Sql insert(Table<T> table, List<T> rows);

    /** Inserts rows or, where the primary key exists, replaces the given columns. */
    <T> Sql upsert(Table<T> table, List<Column<T>> replaced, List<T> rows);

    /** Replaces the data of rows that the transaction has found and locked. */
    <T> Sql update(Table<T> table, List<T> rows);

    /** Returns the condition that a lookup finds just so many rows. */
    <K> Sql finds(int rows, Lookup<K, ?> lookup, List<K> keys, Lookup.Locking locking);

    /** Returns the condition that the clock has reached one time and not another. */
    Sql clockWithin(Instant from, Instant until);

    /**
     * Returns a statement that fails with a {@link Trouble#CONFLICT} unless a condition is true. It must fail, and not just
     * say so, because the writes and the commit travel right behind it.
     */
    Sql failUnless(Sql condition);

    /** Returns whether an error means that somebody else was first: a fence, a unique key, a lock or a deadlock. */
    boolean isConflict(SQLException error);

    /** Returns whether the database refused a statement for good, although the error's SQL state does not say so. */
    boolean isUnmarkedRejection(SQLException error);
}
