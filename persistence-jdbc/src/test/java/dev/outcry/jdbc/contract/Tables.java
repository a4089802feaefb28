package dev.outcry.jdbc.contract;

import dev.outcry.jdbc.JdbcOptions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.UUID;
import java.util.function.Supplier;

/** The tables under one fresh prefix, reached as a host or an operator would reach them. Closing drops them. */
public final class Tables implements AutoCloseable {
    private final Server server;
    private final String prefix;
    private final Connection connection;

    /** Picks a prefix of the greatest length, so that a name which would outgrow the server's limit is noticed. */
    public Tables(Server server) {
        this.server = server;
        this.prefix = "t" + UUID.randomUUID().toString().replace("-", "").substring(0, 28) + "_";
        this.connection = connect();
    }

    public JdbcOptions options() {
        return JdbcOptions.defaults().withTablePrefix(prefix);
    }

    public Server server() {
        return server;
    }

    /** Runs a statement in which {@code outcry_} stands for the prefix. */
    public void execute(String sql) {
        execute(connection, sql);
    }

    /** Runs such a statement in a transaction of its own, which stays open while {@code action} runs. */
    public <T> T whileUncommitted(String sql, Supplier<T> action) {
        try (Connection other = connect()) {
            other.setAutoCommit(false);
            execute(other, sql);
            T result = action.get();
            other.rollback();
            return result;
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    /** Runs such a query, and returns each row as its columns' text with spaces between. A time is read as UTC. */
    List<String> rows(String sql) {
        List<String> rows = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql.replace(JdbcOptions.DEFAULT_PREFIX, prefix))) {
            Calendar utc = Calendar.getInstance(TimeZone.getTimeZone("UTC"));
            while (result.next()) {
                StringJoiner row = new StringJoiner(" ");
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    boolean isTime = result.getMetaData().getColumnType(i) == Types.TIMESTAMP;
                    row.add(isTime ? result.getTimestamp(i, utc).toInstant().toString() : result.getString(i));
                }
                rows.add(row.toString());
            }
            return rows;
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    /** Deletes every row but the record of the schema's version. */
    void empty() {
        names("TABLE").stream()
                .filter(table -> !table.endsWith("schema_versions"))
                // A Galera node may still list the migration's lock after another has dropped it.
                .filter(table -> !table.endsWith("migrating"))
                .forEach(table -> execute("DELETE FROM " + table));
    }

    /** Returns the tables, without their prefix, in which some value contains a text. */
    Set<String> holding(String text) {
        Set<String> found = new HashSet<>();
        for (String table : names("TABLE")) {
            try (Statement statement = connection.createStatement();
                    ResultSet rows = statement.executeQuery("SELECT * FROM " + table)) {
                while (rows.next()) {
                    for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                        if (String.valueOf(rows.getString(column)).contains(text)) {
                            found.add(table.substring(prefix.length()));
                        }
                    }
                }
            } catch (SQLException error) {
                throw new IllegalStateException(error);
            }
        }
        return found;
    }

    List<String> names(String type) {
        List<String> names = new ArrayList<>();
        try (ResultSet tables =
                connection.getMetaData().getTables(connection.getCatalog(), null, prefix + "%", new String[] {type})) {
            while (tables.next()) {
                names.add(tables.getString("TABLE_NAME"));
            }
            return names;
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public void close() {
        try (connection) {
            names("VIEW").forEach(view -> execute("DROP VIEW " + view));
            names("TABLE").forEach(table -> execute("DROP TABLE " + table));
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    private Connection connect() {
        try {
            return DriverManager.getConnection(server.url());
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    private void execute(Connection on, String sql) {
        try (Statement statement = on.createStatement()) {
            statement.execute(sql.replace(JdbcOptions.DEFAULT_PREFIX, prefix));
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }
}
