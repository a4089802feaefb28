package dev.outcry.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.StoreException;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Dialect;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.jdbc.sql.Transaction;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The SQL that MySQL and MariaDB share. Users' text travels as bytes, so that no character set or collation applies. */
record MySqlDialect(String prefix, boolean pipelines) implements Dialect {
    /**
     * A record changed since it was read, a unique key, a lock wait, a deadlock, the fence's overflow, a lock not got.
     * These are vendor codes, since the drivers disagree on their SQL states.
     */
    private static final Set<Integer> CONFLICTS = Set.of(1020, 1062, 1205, 1213, 1690, 3572);

    /** A column without a default, a value of the wrong kind, a check constraint: all under the catch-all SQL state. */
    private static final Set<Integer> REJECTIONS = Set.of(1364, 1366, 3819);

    private static final Duration MIGRATION_WAIT = Duration.ofMinutes(10);

    @Override
    public String migrationFolder() {
        return "dev/outcry/mysql/schema";
    }

    /** Neither time-out can be set for one transaction, so the connection's own are put back afterwards. */
    @Override
    public List<Sql> begin(Duration lockWait, Duration frozenTimeout) {
        return List.of(
                Sql.of("SET @outcry_idle = @@wait_timeout, @outcry_wait = @@innodb_lock_wait_timeout, wait_timeout = "
                        + seconds(frozenTimeout) + ", innodb_lock_wait_timeout = " + seconds(lockWait)),
                Sql.of("SET TRANSACTION ISOLATION LEVEL READ COMMITTED"),
                Sql.of("START TRANSACTION"));
    }

    @Override
    public List<Sql> afterEnd() {
        return List.of(Sql.of("SET wait_timeout = CAST(COALESCE(@outcry_idle, @@wait_timeout) AS UNSIGNED),"
                + " innodb_lock_wait_timeout = CAST(COALESCE(@outcry_wait, @@innodb_lock_wait_timeout) AS UNSIGNED)"));
    }

    @Override
    public List<Sql> beginSnapshot() {
        return List.of(
                Sql.of("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"), Sql.of("START TRANSACTION READ ONLY"));
    }

    @Override
    public List<Sql> beforeLookups() {
        return List.of();
    }

    @Override
    public Sql lockWait(Duration wait) {
        return Sql.of("SET innodb_lock_wait_timeout = " + seconds(wait));
    }

    @Override
    public String clock() {
        return "SELECT TIMESTAMPDIFF(MICROSECOND, '1970-01-01 00:00:00', UTC_TIMESTAMP(6))";
    }

    @Override
    public Sql tableExists(String table) {
        return Sql.of(
                "SELECT 1 FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = ?", table);
    }

    @Override
    public void requireSuitableServer(Transaction transaction) {
        Galera.requireFreshReads(transaction);
    }

    @Override
    public void lockMigrations(Transaction transaction) {
        if (Galera.isNode(transaction)) {
            Galera.lockMigrations(transaction, prefix + "migrating", MIGRATION_WAIT);
            return;
        }
        List<Boolean> granted = new NamedLocks(prefix).ask(transaction, List.of("migration"), MIGRATION_WAIT);
        transaction.flush();
        if (!granted.get(0)) {
            throw new StoreException("Another process has been migrating Outcry's tables for ten minutes", true);
        }
    }

    @Override
    public Object text(String value) {
        return value.getBytes(UTF_8);
    }

    /** Neither server reads a range of an index from a comparison of rows, so those are spelled out. */
    @Override
    public Map<String, String> definitions() {
        return Map.of(
                "secondary", "",
                "dueAfter", "(a.due_at > :at OR (a.due_at = :at AND a.id > :id))",
                "listedAfter", "(a.listed_at > :at OR (a.listed_at = :at AND a.id > :id))",
                "listedBefore", "(:at > a.listed_at OR (a.listed_at = :at AND :id > a.id))",
                "byDeadline", "FORCE INDEX (auctions_by_deadline)",
                "byStatus", "FORCE INDEX (auctions_by_status)",
                "bySeller", "FORCE INDEX (auctions_by_seller)");
    }

    @Override
    public <K> Sql lookup(Lookup<K, ?> lookup, List<K> keys, Lookup.Locking locking) {
        String lock = switch (locking) {
            case NONE -> "";
            case WAIT -> " FOR UPDATE";
            case SKIP -> " FOR UPDATE SKIP LOCKED";
            case FAIL -> " FOR UPDATE NOWAIT";
        };
        String join = lookup.join().replace("<prefix>", prefix);
        String text = "SELECT STRAIGHT_JOIN " + lookup.select() + " FROM " + indexed(lookup) + " " + join + " WHERE "
                + matches(lookup, keys.size()) + lock;
        return withRows(text, lookup.key(), keys);
    }

    @Override
    public <K> Sql delete(Lookup<K, ?> lookup, List<K> keys) {
        return withRows(
                "DELETE t FROM " + indexed(lookup) + " WHERE " + matches(lookup, keys.size()), lookup.key(), keys);
    }

    @Override
    public <T> Sql insert(Table<T> table, List<T> rows) {
        return withRows(insertInto(table, rows.size()), table.columns(), rows);
    }

    /** With nothing to replace, it assigns the key to itself: {@code INSERT IGNORE} would hide other errors too. */
    @Override
    public <T> Sql upsert(Table<T> table, List<Column<T>> replaced, List<T> rows) {
        return upsert(table, Column.names(replaced.isEmpty() ? table.key() : replaced, MySqlDialect::replace), rows);
    }

    /**
     * Adding to {@code ~0} overflows, which is an error in every SQL mode. The first statement does so for a row at another
     * version, and the second for one that has gone: an update counts as two rows, and an insert as one.
     */
    @Override
    public <T> List<Sql> writeFenced(Table<T> table, List<T> rows, ToLongFunction<T> version) {
        String assignments = Column.names(
                table.data(),
                name -> replace(name)
                        + (name.equals("version") ? " + (~0 + (version + 1 <> VALUES(version)) - ~0)" : ""));
        long expected = rows.stream()
                .mapToLong(row -> version.applyAsLong(row) == 1 ? 1 : 2)
                .sum();
        return List.of(upsert(table, assignments, rows), Sql.of("SELECT ~0 + (ROW_COUNT() <> " + expected + ")"));
    }

    @Override
    public boolean isConflict(SQLException error) {
        return CONFLICTS.contains(error.getErrorCode());
    }

    @Override
    public boolean isUnmarkedRejection(SQLException error) {
        return REJECTIONS.contains(error.getErrorCode());
    }

    /** Rounds up, since MySQL takes a fraction of a second for none. */
    static long seconds(Duration duration) {
        return duration.plusNanos(999_999_999).toSeconds();
    }

    private <T> Sql upsert(Table<T> table, String assignments, List<T> rows) {
        return withRows(
                insertInto(table, rows.size()) + " ON DUPLICATE KEY UPDATE " + assignments, table.columns(), rows);
    }

    private static String replace(String column) {
        return column + " = VALUES(" + column + ")";
    }

    private String insertInto(Table<?> table, int rows) {
        return "INSERT INTO " + prefix + table.name() + " (" + Column.names(table.columns(), name -> name) + ") VALUES "
                + repeat(tuple(table.columns().size()), ",", rows);
    }

    private String indexed(Lookup<?, ?> lookup) {
        return prefix + lookup.table() + " t FORCE INDEX (" + lookup.index().orElse("PRIMARY") + ")";
    }

    private static String matches(Lookup<?, ?> lookup, int keys) {
        int width = lookup.key().size();
        if (!lookup.isRange() && keys > 1) {
            return "(" + Column.names(lookup.key(), name -> "t." + name) + ") IN (" + repeat(tuple(width), ",", keys)
                    + ")";
        }
        String one = IntStream.range(0, width)
                .mapToObj(i -> "t." + lookup.key().get(i).name() + " " + lookup.operator(i) + " ?")
                .collect(Collectors.joining(" AND ", "(", ")"));
        return repeat(one, " OR ", keys);
    }

    private static String tuple(int width) {
        return "(" + repeat("?", ",", width) + ")";
    }

    private static String repeat(String text, String between, int times) {
        return (text + between).repeat(times - 1) + text;
    }

    private <T> Sql withRows(String text, List<Column<T>> columns, List<T> rows) {
        List<Object> arguments = new ArrayList<>(columns.size() * rows.size());
        int size = 0;
        for (T row : rows) {
            for (Column<T> column : columns) {
                Object value = column.value().apply(row);
                size += Column.sizeOf(value);
                arguments.add(
                        value == null
                                ? column.type()
                                : column.type() == Column.Type.TEXT ? text((String) value) : value);
            }
        }
        return new Sql(text, arguments, size);
    }
}
