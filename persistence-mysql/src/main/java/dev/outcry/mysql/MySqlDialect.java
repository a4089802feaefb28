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
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The SQL that MySQL and MariaDB share. Users' text travels as bytes, so that no character set or collation applies. */
final class MySqlDialect implements Dialect {
    /**
     * A record changed since it was read, a unique key, a lock wait, a deadlock, the fence's overflow, a lock not got.
     * These are vendor codes, since the drivers disagree on their SQL states.
     */
    private static final Set<Integer> CONFLICTS = Set.of(1020, 1062, 1205, 1213, 1690, 3572);

    /** A column without a default, a value of the wrong kind, a check constraint: all under the catch-all SQL state. */
    private static final Set<Integer> REJECTIONS = Set.of(1364, 1366, 3819);

    private static final String NOW = "TIMESTAMPDIFF(MICROSECOND, '1970-01-01 00:00:00', UTC_TIMESTAMP(6))";
    private static final Duration MIGRATION_WAIT = Duration.ofMinutes(10);

    private final String prefix;
    private final boolean pipelines;
    private final Map<List<Object>, String> fragments = new ConcurrentHashMap<>();

    /**
     * Makes the dialect for one way of reaching the database.
     *
     * @param pipelines true for a pool of Outcry's own, which runs at READ COMMITTED and takes several statements in one
     *     packet; otherwise nothing is assumed of the pool's settings, they are kept, and statements go one at a time
     */
    MySqlDialect(String prefix, boolean pipelines) {
        this.prefix = prefix;
        this.pipelines = pipelines;
    }

    @Override
    public boolean pipelines() {
        return pipelines;
    }

    @Override
    public Optional<String> connectionSetUp() {
        return Optional.of("SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED");
    }

    @Override
    public String migrationFolder() {
        return "dev/outcry/mysql/schema";
    }

    /** Neither time-out can be set for one transaction, so the connection's own are put back afterwards. */
    @Override
    public List<Sql> begin(Duration lockWait, Duration frozenTimeout) {
        String timeOuts =
                "wait_timeout = " + seconds(frozenTimeout) + ", innodb_lock_wait_timeout = " + seconds(lockWait);
        if (pipelines) {
            return List.of(Sql.of("SET " + timeOuts), Sql.of("START TRANSACTION"));
        }
        return List.of(
                Sql.of("SET @outcry_idle = @@wait_timeout, @outcry_wait = @@innodb_lock_wait_timeout, " + timeOuts),
                Sql.of("SET TRANSACTION ISOLATION LEVEL READ COMMITTED"),
                Sql.of("START TRANSACTION"));
    }

    @Override
    public List<Sql> afterEnd() {
        return List.of(
                Sql.of(
                        pipelines
                                ? "SET wait_timeout = DEFAULT"
                                : "SET wait_timeout = CAST(COALESCE(@outcry_idle, @@wait_timeout) AS UNSIGNED),"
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

    /** The time-out covers the whole of reading a statement. */
    @Override
    public Optional<Sql> endStalled(Duration frozenTimeout) {
        return Optional.empty();
    }

    @Override
    public Sql lockWait(Duration wait) {
        return Sql.of("SET innodb_lock_wait_timeout = " + seconds(wait));
    }

    @Override
    public String clock() {
        return "SELECT " + NOW;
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
        if (!new NamedLocks(prefix).take(transaction, "migration", MIGRATION_WAIT)) {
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
        return Literals.statement(select("SELECT STRAIGHT_JOIN ", lookup.select(), lookup, keys, locking));
    }

    @Override
    public <K> Sql finds(int rows, Lookup<K, ?> lookup, List<K> keys, Lookup.Locking locking) {
        return Literals.statement(
                rows == 0
                        ? select("NOT EXISTS (SELECT ", "1", lookup, keys, locking)
                                .append(')')
                        : select("(SELECT ", "COUNT(*)", lookup, keys, locking)
                                .append(")=")
                                .append(rows));
    }

    @Override
    public Sql clockWithin(Instant from, Instant until) {
        return Sql.of(NOW + " BETWEEN " + Column.micros(from) + " AND " + (Column.micros(until) - 1));
    }

    /** Adding to {@code ~0} overflows, which is an error in every SQL mode. */
    @Override
    public Sql failUnless(Sql condition) {
        return condition.within("SELECT ~0 + IF(", ", 0, 1) AS ok");
    }

    @Override
    public <K> Sql delete(Lookup<K, ?> lookup, List<K> keys) {
        return Literals.statement(
                appendMatches(new StringBuilder("DELETE t FROM " + indexed(lookup) + " WHERE "), lookup, keys));
    }

    @Override
    public <T> Sql insert(Table<T> table, List<T> rows) {
        return Literals.statement(insertInto(table, rows));
    }

    /** With nothing to replace, it assigns the key to itself: {@code INSERT IGNORE} would hide other errors too. */
    @Override
    public <T> Sql upsert(Table<T> table, List<Column<T>> replaced, List<T> rows) {
        String assignments = fragments.computeIfAbsent(
                List.of(table.name(), replaced),
                shape -> Column.names(replaced.isEmpty() ? table.key() : replaced, MySqlDialect::replace));
        return Literals.statement(
                insertInto(table, rows).append(" ON DUPLICATE KEY UPDATE ").append(assignments));
    }

    /** Only an upsert gives many rows their own values in one statement. For one row it is the slower way. */
    @Override
    public <T> Sql update(Table<T> table, List<T> rows) {
        if (rows.size() > 1) {
            return upsert(table, table.data(), rows);
        }
        StringBuilder sql = new StringBuilder("UPDATE ").append(prefix).append(table.name());
        Literals.appendPairs(sql.append(" SET "), table.data(), rows.get(0), ",");
        return Literals.statement(Literals.appendPairs(sql.append(" WHERE "), table.key(), rows.get(0), " AND "));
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

    private static String replace(String column) {
        return column + " = VALUES(" + column + ")";
    }

    /** Leaves out the columns that are null in every row, since the server's time goes by the values that it parses. */
    private <T> StringBuilder insertInto(Table<T> table, List<T> rows) {
        StringBuilder sql =
                new StringBuilder(1_024).append("INSERT INTO ").append(prefix).append(table.name());
        List<Column<T>> used = new ArrayList<>();
        for (Column<T> column : table.columns()) {
            if (column.hasValueIn(rows)) {
                sql.append(used.isEmpty() ? '(' : ',').append(column.name());
                used.add(column);
            }
        }
        return Literals.appendRows(sql.append(") VALUES "), used, rows);
    }

    private <K> StringBuilder select(
            String verb, String columns, Lookup<K, ?> lookup, List<K> keys, Lookup.Locking locking) {
        String start = fragments.computeIfAbsent(
                List.of(lookup, verb),
                shape -> verb + columns + " FROM " + indexed(lookup) + " "
                        + lookup.join()
                                .map(join -> "JOIN " + prefix + join.table() + " " + join.alias() + " ON "
                                        + join.condition())
                                .orElse("")
                        + " WHERE ");
        return appendMatches(new StringBuilder(1_024).append(start), lookup, keys)
                .append(
                        switch (locking) {
                            case NONE -> "";
                            case WAIT -> " FOR UPDATE";
                            case SKIP -> " FOR UPDATE SKIP LOCKED";
                            case FAIL -> " FOR UPDATE NOWAIT";
                        });
    }

    private String indexed(Lookup<?, ?> lookup) {
        return prefix + lookup.table() + " t FORCE INDEX (" + lookup.index().orElse("PRIMARY") + ")";
    }

    private static <K> StringBuilder appendMatches(StringBuilder sql, Lookup<K, ?> lookup, List<K> keys) {
        if (!lookup.isRange() && keys.size() > 1) {
            sql.append('(').append(Column.names(lookup.key(), "t."::concat)).append(") IN (");
            return Literals.appendRows(sql, lookup.key(), keys).append(')');
        }
        for (int key = 0; key < keys.size(); key++) {
            for (int i = 0; i < lookup.key().size(); i++) {
                Column<K> column = lookup.key().get(i);
                sql.append(i > 0 ? " AND t." : key > 0 ? " OR t." : "t.")
                        .append(column.name())
                        .append(lookup.operator(i));
                Literals.append(sql, column.value().apply(keys.get(key)));
            }
        }
        return sql;
    }
}
