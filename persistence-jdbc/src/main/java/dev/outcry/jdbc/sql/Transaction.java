package dev.outcry.jdbc.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A borrowed connection, and the statements that wait to be sent on it. Nothing is sent before {@link #flush} or {@link
 * #commit}, and only then are the collections that queries were given filled. Errors are {@link SqlFailure}s. Not
 * thread-safe.
 */
public final class Transaction implements AutoCloseable {
    /** From 1,000 values on, MariaDB turns a list of keys into a table to join, and may then lock rows that it only passes. */
    private static final int ROWS_PER_STATEMENT = 240;

    private static final Sql COMMIT = Sql.of("COMMIT");
    private static final Sql ROLLBACK = Sql.of("ROLLBACK");

    private final Connections connections;
    private final Connection connection;
    private final Dialect dialect;
    private final Pipeline pipeline;
    private final Set<Sql> afterEnd = new LinkedHashSet<>();
    private boolean open;

    Transaction(Connections connections, Dialect dialect) {
        try {
            this.connection = connections.openConnection();
        } catch (SQLException error) {
            throw new SqlFailure(error, dialect);
        }
        this.connections = connections;
        this.dialect = dialect;
        this.pipeline = new Pipeline(connection, dialect);
    }

    public Dialect dialect() {
        return dialect;
    }

    /** Begins with the given statements. Without this, each round trip commits by itself. */
    void begin(List<Sql> statements) {
        open = true;
        statements.forEach(pipeline::add);
    }

    /** Has a statement follow the commit or the rollback. If it cannot be seen to have run, the connection is cut. */
    public void afterEnd(Sql cleanUp) {
        afterEnd.add(cleanUp);
    }

    public void execute(Sql sql) {
        pipeline.add(sql);
    }

    public <T> void query(Sql sql, Row.Mapper<T> mapper, Collection<T> into) {
        pipeline.add(sql, mapper, into);
    }

    /** Sends a query now, behind whatever is waiting, and returns its rows. */
    public <T> List<T> fetch(Sql sql, Row.Mapper<T> mapper) {
        List<T> rows = new ArrayList<>();
        query(sql, mapper, rows);
        flush();
        return rows;
    }

    public <K, T> void lookUp(Lookup<K, T> lookup, Collection<K> keys, Lookup.Locking locking, Collection<T> into) {
        inParts(keys, part -> query(dialect.lookup(lookup, part, locking), lookup.mapper(), into));
    }

    public <T> void insert(Table<T> table, Collection<T> rows) {
        inParts(rows, part -> execute(dialect.insert(table, part)));
    }

    public <T> void upsert(Table<T> table, List<Column<T>> replaced, Collection<T> rows) {
        inParts(rows, part -> execute(dialect.upsert(table, replaced, part)));
    }

    /** Replaces rows that this transaction has found and locked. */
    public <T> void update(Table<T> table, Collection<T> rows) {
        inParts(rows, part -> execute(dialect.update(table, part)));
    }

    /** Has all that follows fail as a {@link Trouble#CONFLICT} unless a condition is true. */
    public void require(Sql condition) {
        pipeline.require(condition);
    }

    /** Requires a row for each of some distinct keys. */
    public <K> void requireEach(Lookup<K, ?> lookup, Collection<K> keys, Lookup.Locking locking) {
        inParts(keys, part -> require(dialect.finds(part.size(), lookup, part, locking)));
    }

    public <K> void requireNone(Lookup<K, ?> lookup, Collection<K> keys) {
        inParts(keys, part -> require(dialect.finds(0, lookup, part, Lookup.Locking.NONE)));
    }

    public <K> void delete(Lookup<K, ?> lookup, Collection<K> keys) {
        inParts(keys, part -> execute(dialect.delete(lookup, part)));
    }

    /** Lets calls take as long as they need, as a migration's may. */
    public void waitWithoutLimit() {
        try {
            connection.setNetworkTimeout(Runnable::run, 0);
        } catch (SQLException error) {
            throw new SqlFailure(error, dialect);
        }
    }

    public void flush() {
        pipeline.flush();
    }

    /** Sends what is waiting and, if a transaction was begun, its commit, in the same round trip. */
    public void commit() {
        end(COMMIT);
    }

    /** Rolls back what was not committed, and returns the connection. It never throws. */
    @Override
    public void close() {
        try {
            pipeline.clear();
            end(ROLLBACK);
            connections.closeConnection(connection);
        } catch (RuntimeException unconfirmed) {
            connections.discard(connection);
        }
    }

    private void end(Sql how) {
        if (open) {
            pipeline.add(how);
            afterEnd.forEach(pipeline::add);
        }
        flush();
        open = false;
    }

    private static <T> void inParts(Collection<T> items, Consumer<List<T>> use) {
        if (items.isEmpty()) {
            return;
        }
        List<T> all = new ArrayList<>(items);
        for (int from = 0; from < all.size(); from += ROWS_PER_STATEMENT) {
            use.accept(all.subList(from, Math.min(all.size(), from + ROWS_PER_STATEMENT)));
        }
    }
}
