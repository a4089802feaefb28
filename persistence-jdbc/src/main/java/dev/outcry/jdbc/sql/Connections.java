package dev.outcry.jdbc.sql;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import javax.sql.DataSource;
import org.jdbi.v3.core.ConnectionFactory;

/**
 * Borrows connections in a known state, whatever the pool's defaults, and returns them as they came. Transactions are
 * begun and ended in SQL, so autocommit is on; and no call may hang for good, so there is a network time-out.
 */
final class Connections implements ConnectionFactory {
    private static final int NETWORK_TIMEOUT_MILLIS = 30_000;

    private final DataSource source;
    private final Map<Connection, Defaults> borrowed = Collections.synchronizedMap(new IdentityHashMap<>());

    Connections(DataSource source) {
        this.source = source;
    }

    @Override
    public Connection openConnection() throws SQLException {
        Connection connection = source.getConnection();
        try {
            Defaults defaults = new Defaults(connection.getAutoCommit(), connection.getNetworkTimeout());
            connection.setNetworkTimeout(Runnable::run, NETWORK_TIMEOUT_MILLIS);
            if (!defaults.autoCommit()) {
                connection.setAutoCommit(true);
            }
            borrowed.put(connection, defaults);
            return connection;
        } catch (SQLException broken) {
            discard(connection);
            throw broken;
        }
    }

    @Override
    public void closeConnection(Connection connection) {
        Defaults defaults = requireNonNull(borrowed.remove(connection));
        try {
            if (!defaults.autoCommit()) {
                connection.setAutoCommit(false);
            }
            connection.setNetworkTimeout(Runnable::run, defaults.networkTimeout());
            connection.close();
        } catch (SQLException broken) {
            discard(connection);
        }
    }

    /** Cuts a connection that may still hold a lock or a transaction. The server then frees both. */
    void discard(Connection connection) {
        borrowed.remove(connection);
        try (connection) {
            connection.abort(Runnable::run);
            // A pool only learns that a connection is dead, and a failover driver only replaces it, when a statement
            // fails.
            try (Statement statement = connection.createStatement()) {
                statement.execute("SELECT 1");
            }
        } catch (SQLException expected) {
            // It is gone, which is all that was wanted.
        }
    }

    private record Defaults(boolean autoCommit, int networkTimeout) {}
}
