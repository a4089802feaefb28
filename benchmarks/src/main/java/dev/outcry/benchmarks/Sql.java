package dev.outcry.benchmarks;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Prepared statements without the ceremony. */
final class Sql {
    private Sql() {}

    interface Source {
        Connection open() throws SQLException;
    }

    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    static <T> T using(Source source, Work<T> work) {
        try (Connection connection = source.open()) {
            return work.on(connection);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static <T> List<T> list(Connection connection, String sql, RowReader<T> reader, Object... values)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            List<T> found = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
            }
            return found;
        }
    }

    static long number(Connection connection, String sql, Object... values) throws SQLException {
        return list(connection, sql, row -> row.getLong(1), values).get(0);
    }

    static int update(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            return statement.executeUpdate();
        }
    }

    /** Inserts rows of equal width, a thousand to a statement. */
    static int insert(Connection connection, String table, List<List<Object>> rows) throws SQLException {
        for (int from = 0; from < rows.size(); from += 1_000) {
            List<List<Object>> some = rows.subList(from, Math.min(rows.size(), from + 1_000));
            String row = "(" + String.join(",", Collections.nCopies(some.get(0).size(), "?")) + ")";
            update(
                    connection,
                    "INSERT INTO " + table + " VALUES " + String.join(",", Collections.nCopies(some.size(), row)),
                    some.stream().flatMap(List::stream).toArray());
        }
        return rows.size();
    }

    private static void bind(PreparedStatement statement, Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
    }
}
