package dev.outcry.jdbc.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Statements that wait to share a round trip, since round trips are most of what a batch costs. It speaks plain JDBC,
 * because Jdbi has no statement with several results. Not thread-safe.
 */
final class Pipeline {
    /**
     * A round trip ends before its arguments outgrow a socket's buffer. Otherwise the client could block in sending a
     * later statement while the server blocks in answering an earlier one.
     */
    private static final int MAX_TRIP_BYTES = 48_000;

    private final Connection connection;
    private final Dialect dialect;
    private final Deque<Step<?>> waiting = new ArrayDeque<>();
    private final List<Sql> conditions = new ArrayList<>();

    Pipeline(Connection connection, Dialect dialect) {
        this.connection = connection;
        this.dialect = dialect;
    }

    void add(Sql sql) {
        checkConditions();
        waiting.add(new Step<>(sql, null, List.of()));
    }

    <T> void add(Sql sql, Row.Mapper<T> mapper, Collection<T> into) {
        checkConditions();
        waiting.add(new Step<>(sql, mapper, into));
    }

    /** Adds a condition for all that follows. Those that come in a row share one statement. */
    void require(Sql condition) {
        conditions.add(condition);
    }

    /** Drops what has not been sent. */
    void clear() {
        conditions.clear();
        waiting.clear();
    }

    /** Sends everything, in order. The first error drops the rest. */
    void flush() {
        checkConditions();
        try {
            while (!waiting.isEmpty()) {
                List<Step<?>> trip = new ArrayList<>();
                int size = 0;
                do {
                    size += waiting.element().sql().size();
                    trip.add(waiting.remove());
                } while (dialect.pipelines()
                        && !waiting.isEmpty()
                        && size + waiting.element().sql().size() <= MAX_TRIP_BYTES);
                send(trip);
            }
        } catch (SQLException error) {
            throw new SqlFailure(error, dialect);
        } finally {
            waiting.clear();
        }
    }

    private void checkConditions() {
        if (!conditions.isEmpty()) {
            waiting.add(new Step<>(dialect.failUnless(Sql.join(" AND ", conditions)), null, List.of()));
            conditions.clear();
        }
    }

    private void send(List<Step<?>> trip) throws SQLException {
        Sql all = Sql.join(";", trip.stream().map(Step::sql).toList());
        List<Object> arguments = all.arguments();
        if (arguments.isEmpty()) {
            // This spares the driver a search of the text for placeholders and escapes.
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                statement.execute(all.text());
                collect(trip, statement);
            }
        } else {
            try (PreparedStatement statement = connection.prepareStatement(all.text())) {
                for (int i = 0; i < arguments.size(); i++) {
                    bind(statement, i + 1, arguments.get(i));
                }
                statement.execute();
                collect(trip, statement);
            }
        }
    }

    private static void collect(List<Step<?>> trip, Statement statement) throws SQLException {
        for (Step<?> step : trip) {
            step.collect(statement);
            statement.getMoreResults();
        }
    }

    /** Names the common types, which spares the drivers a search for each argument. */
    private static void bind(PreparedStatement statement, int position, Object argument) throws SQLException {
        if (argument instanceof Long number) {
            statement.setLong(position, number);
        } else if (argument instanceof String text) {
            statement.setString(position, text);
        } else if (argument instanceof byte[] bytes) {
            statement.setBytes(position, bytes);
        } else if (argument instanceof Column.Type nullOf) {
            statement.setNull(position, nullOf == Column.Type.NUMBER ? Types.BIGINT : Types.VARCHAR);
        } else {
            statement.setObject(position, argument);
        }
    }

    private record Step<T>(Sql sql, Row.@Nullable Mapper<T> mapper, Collection<T> into) {
        void collect(Statement statement) throws SQLException {
            if (mapper != null) {
                try (ResultSet results = statement.getResultSet()) {
                    while (results.next()) {
                        into.add(mapper.map(new Row(results)));
                    }
                }
            }
        }
    }
}
