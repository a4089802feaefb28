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

    /** Returns this table with only some of its columns, the key among them, for updates that leave the rest alone. */
    public Table<T> narrowedTo(List<String> kept) {
        return new Table<>(
                name,
                columns.stream().filter(column -> kept.contains(column.name())).toList(),
                keyColumns,
                mapper);
    }

    /** Returns the columns of a select list in which this table has an alias. */
    public String select(String alias) {
        return Column.names(columns, column -> alias + "." + column);
    }
}
