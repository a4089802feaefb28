package dev.outcry.jdbc.sql;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * A table, without its prefix.
 *
 * @param keyColumns how many of the first columns are the primary key
 */
public record Table<T>(String name, List<Column<T>> columns, int keyColumns, Row.Mapper<T> mapper) {
    public List<Column<T>> key() {
        return columns.subList(0, keyColumns);
    }

    public List<Column<T>> data() {
        return columns.subList(keyColumns, columns.size());
    }

    /** Returns this table with only some of its columns, by name. For an update, the key must be among them. */
    public Table<T> narrowedTo(Predicate<String> kept) {
        return new Table<>(
                name,
                columns.stream().filter(column -> kept.test(column.name())).toList(),
                keyColumns,
                mapper);
    }

    /** Returns whether two rows differ in any column. */
    public boolean differs(T one, T other) {
        for (Column<T> column : columns) {
            if (!Objects.equals(column.value().apply(one), column.value().apply(other))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the columns of a select list in which this table has an alias. */
    public String select(String alias) {
        return Column.names(columns, column -> alias + "." + column);
    }
}
