package dev.outcry.jdbc.sql;

import java.util.List;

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

    /** Returns the columns of a select list in which this table has an alias. */
    public String select(String alias) {
        return Column.names(columns, column -> alias + "." + column);
    }
}
