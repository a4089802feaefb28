package dev.outcry.jdbc.sql;

import java.util.List;
import java.util.Optional;

/**
 * A way to find many rows of a table at once, through one index. The table's alias is {@code t}.
 *
 * @param index the name of a secondary index, or nothing for the primary key
 * @param key the columns to match, of which the first lead the index
 * @param isRange whether the last two of those are one column's lowest and highest value
 * @param join a second table, which is probed for each row of the first
 */
public record Lookup<K, T>(
        String table,
        Optional<String> index,
        List<Column<K>> key,
        boolean isRange,
        String select,
        Optional<Join> join,
        Row.Mapper<T> mapper) {

    public static <K, T> Lookup<K, T> of(Table<T> table, List<Column<K>> key) {
        return new Lookup<>(
                table.name(), Optional.empty(), key, false, table.select("t"), Optional.empty(), table.mapper());
    }

    public Lookup<K, T> through(String secondaryIndex) {
        return new Lookup<>(table, Optional.of(secondaryIndex), key, isRange, select, join, mapper);
    }

    public Lookup<K, T> asRange() {
        return new Lookup<>(table, index, key, true, select, join, mapper);
    }

    public <U> Lookup<K, U> selecting(String columns, Row.Mapper<U> other) {
        return new Lookup<>(table, index, key, isRange, columns, join, other);
    }

    public Lookup<K, T> joining(Join second) {
        return new Lookup<>(table, index, key, isRange, select, Optional.of(second), mapper);
    }

    /** Returns how the column at a position of the key is compared. */
    public String operator(int position) {
        int fromEnd = key.size() - position;
        return !isRange || fromEnd > 2 ? "=" : fromEnd == 2 ? ">=" : "<=";
    }

    /** An inner join. The condition must match the table's whole primary key. */
    public record Join(String table, String alias, String condition) {}

    /** What a lookup does about rows that others have locked. */
    public enum Locking {
        /** It locks nothing and waits for nothing. */
        NONE,
        WAIT,
        SKIP,
        FAIL
    }
}
