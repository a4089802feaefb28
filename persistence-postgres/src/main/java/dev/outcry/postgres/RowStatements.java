package dev.outcry.postgres;

import static java.util.Objects.requireNonNullElse;

import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Statements around a table of given rows, which they see as {@code k}, with the columns {@code c0}, {@code c1} and so on.
 * Many rows travel as one array for each column, so that one prepared statement serves every batch size. A lone row
 * travels as plain arguments, since taking arrays apart would cost more than all else. Thread-safe.
 */
final class RowStatements {
    private final Map<List<Object>, String> forOne = new ConcurrentHashMap<>();
    private final Map<List<Object>, String> forMany = new ConcurrentHashMap<>();

    /**
     * Returns a statement for some rows.
     *
     * @param shape equal for statements of equal text, which is then put together only once
     * @param text makes the text from the expression that stands for the rows
     */
    <T> Sql with(List<Object> shape, List<Column<T>> columns, List<T> rows, UnaryOperator<String> text) {
        boolean lone = rows.size() == 1;
        List<Object> arguments = new ArrayList<>(columns.size() + 1);
        int size = 0;
        for (Column<T> column : columns) {
            @Nullable
            Object[] values = column.type() == Column.Type.NUMBER ? new Long[rows.size()] : new String[rows.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = column.value().apply(rows.get(i));
                size += values[i] instanceof String string
                        ? Integer.BYTES + string.length()
                        : Integer.BYTES + Long.BYTES;
            }
            arguments.add(lone ? requireNonNullElse(values[0], column.type()) : values);
        }
        return new Sql(
                (lone ? forOne : forMany).computeIfAbsent(shape, unused -> text.apply(source(columns, lone))),
                arguments,
                size);
    }

    /** In a select list, {@code unnest} hands over one row at a time. In {@code FROM} it would first copy each array. */
    private static String source(List<? extends Column<?>> columns, boolean lone) {
        StringJoiner values = new StringJoiner(", ", "(SELECT ", ") AS k");
        for (int i = 0; i < columns.size(); i++) {
            String type = columns.get(i).type() == Column.Type.NUMBER ? "bigint" : "text";
            values.add((lone ? "CAST(? AS " + type + ")" : "unnest(CAST(? AS " + type + "[]))") + " AS c" + i);
        }
        return values.toString();
    }
}
