package dev.outcry.postgres;

import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Dialect;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.jdbc.sql.Transaction;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * PostgreSQL's SQL. Every setting is local to its transaction.
 */
final class PostgresDialect implements Dialect {
    /**
     * A plan is cached while a table is small, and used when it is not. So the planner is left one choice: no scans, no
     * other joins than by index, and no replanning for each batch.
     */
    private static final String ONE_PLAN = Stream.of(
                    "enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin", "jit")
            .map(setting -> "set_config('" + setting + "', 'off', true), ")
            .collect(Collectors.joining("", "", "set_config('plan_cache_mode', 'force_generic_plan', true)"));

    /**
     * Secondary indexes hold ids under this twin of the "C" collation. A statement that says so cannot use
     * the primary key to find them, and one that does not cannot use them.
     */
    private static final String SECONDARY = " COLLATE \"POSIX\"";

    /** A unique key, the fence's division by zero, a serialisation failure, a deadlock, a lock not got. */
    private static final Set<String> CONFLICTS = Set.of("23505", "22012", "40001", "40P01", "55P03");

    private final String prefix;

    /** A shared advisory lock under this number marks a transaction as one of Outcry's on these tables. */
    private final long badge;

    private final String settings;
    private final RowStatements statements = new RowStatements();

    PostgresDialect(String prefix) {
        this.prefix = prefix;
        this.badge = ("dev.outcry:" + prefix).hashCode() & Integer.MAX_VALUE;
        this.settings =
                "SELECT set_config('lock_timeout', ?, true), set_config('idle_in_transaction_session_timeout', ?, true), "
                        + ONE_PLAN + ", pg_advisory_xact_lock_shared(" + badge + ", 0)";
    }

    @Override
    public String migrationFolder() {
        return "dev/outcry/postgres/schema";
    }

    @Override
    public Optional<String> connectionSetUp() {
        return Optional.empty();
    }

    @Override
    public boolean pipelines() {
        return true;
    }

    @Override
    public List<Sql> begin(Duration lockWait, Duration frozenTimeout) {
        return List.of(
                Sql.of("BEGIN ISOLATION LEVEL READ COMMITTED"),
                Sql.of(settings, millis(lockWait), millis(frozenTimeout)));
    }

    @Override
    public List<Sql> afterEnd() {
        return List.of();
    }

    @Override
    public List<Sql> beginSnapshot() {
        return List.of(Sql.of("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"));
    }

    @Override
    public List<Sql> beforeLookups() {
        return List.of(Sql.of("SELECT " + ONE_PLAN));
    }

    /** No time-out runs while the server waits for the second half of a round trip. */
    @Override
    public Optional<Sql> endStalled(Duration frozenTimeout) {
        return Optional.of(Sql.of("""
                SELECT pg_terminate_backend(a.pid) FROM pg_locks l JOIN pg_stat_activity a ON a.pid = l.pid
                WHERE l.locktype = 'advisory' AND CAST(l.classid AS bigint) = ? AND l.objid = 0 AND l.objsubid = 2
                AND a.datname = current_database() AND a.usename = current_user AND a.wait_event = 'ClientRead'
                AND a.state_change < clock_timestamp() - ? * interval '1 millisecond'""", badge, frozenTimeout.toMillis()));
    }

    @Override
    public Sql lockWait(Duration wait) {
        return Sql.of("SELECT set_config('lock_timeout', ?, true)", millis(wait));
    }

    @Override
    public String clock() {
        return "SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000000 AS bigint)";
    }

    /** Asks the catalogue as a table, since the cache behind {@code to_regclass} can miss one made during a lock wait. */
    @Override
    public Sql tableExists(String table) {
        return Sql.of(
                "SELECT 1 FROM pg_tables WHERE tablename = CAST(? AS name) AND schemaname = ANY (current_schemas(false))",
                table);
    }

    @Override
    public void requireSuitableServer(Transaction transaction) {
        // Only a primary takes writes, and it reads every commit.
    }

    @Override
    public void lockMigrations(Transaction transaction) {
        transaction.execute(Sql.of("SELECT pg_advisory_xact_lock(?)", badge));
    }

    @Override
    public Object text(String value) {
        return value;
    }

    @Override
    public Map<String, String> definitions() {
        return Map.of(
                "secondary",
                SECONDARY,
                "dueAfter",
                "(a.due_at, a.id" + SECONDARY + ") > (:at, :id) AND a.due_at IS NOT NULL",
                "listedAfter",
                "(a.listed_at, a.id" + SECONDARY + ") > (:at, :id)",
                "listedBefore",
                "(:at, :id) > (a.listed_at, a.id" + SECONDARY + ")",
                "byDeadline",
                "",
                "byStatus",
                "",
                "bySeller",
                "");
    }

    @Override
    public <K> Sql lookup(Lookup<K, ?> lookup, List<K> keys, Lookup.Locking locking) {
        return statements.with(
                List.of(lookup, locking),
                lookup.key(),
                keys,
                rows -> "SELECT found.* FROM " + probes(rows, lookup.select(), lookup, locking));
    }

    @Override
    public <K> Sql finds(int count, Lookup<K, ?> lookup, List<K> keys, Lookup.Locking locking) {
        return statements
                .with(
                        List.of(lookup, locking, "count"),
                        lookup.key(),
                        keys,
                        rows -> "(SELECT count(*) FROM " + probes(rows, "1", lookup, locking) + ") = ?")
                .and((long) count);
    }

    @Override
    public Sql clockWithin(Instant from, Instant until) {
        return Sql.of("int8range(?, ?) @> (" + clock() + ")", Column.micros(from), Column.micros(until));
    }

    /** Divides by zero. A failed constraint would put a row in the server's log. */
    @Override
    public Sql failUnless(Sql condition) {
        return condition.within("SELECT 1 / (CASE WHEN ", " THEN 1 ELSE 0 END) AS outcry_retries_unless_current");
    }

    @Override
    public <K> Sql delete(Lookup<K, ?> lookup, List<K> keys) {
        return statements.with(
                List.of(lookup, "delete"),
                lookup.key(),
                keys,
                rows -> "DELETE FROM " + prefix + lookup.table() + " t USING " + rows + " WHERE " + matches(lookup));
    }

    @Override
    public <T> Sql insert(Table<T> table, List<T> rows) {
        return statements.with(
                List.of(table.name(), "insert"), table.columns(), rows, source -> insertInto(table, source));
    }

    @Override
    public <T> Sql upsert(Table<T> table, List<Column<T>> replaced, List<T> rows) {
        return statements.with(
                List.of(table.name(), replaced),
                table.columns(),
                rows,
                source -> insertInto(table, source) + " ON CONFLICT (" + Column.names(table.key(), name -> name)
                        + ") DO "
                        + (replaced.isEmpty()
                                ? "NOTHING"
                                : "UPDATE SET " + Column.names(replaced, name -> name + " = EXCLUDED." + name)));
    }

    @Override
    public <T> Sql update(Table<T> table, List<T> rows) {
        return statements.with(
                List.of(table.name(), table.columns().size()),
                table.columns(),
                rows,
                source -> updateFrom(table, source));
    }

    @Override
    public boolean isConflict(SQLException error) {
        return CONFLICTS.contains(String.valueOf(error.getSQLState()));
    }

    @Override
    public boolean isUnmarkedRejection(SQLException error) {
        return false;
    }

    /** {@code OFFSET 0} keeps the subquery from being merged: one probe for each key, in the keys' order. */
    private String probes(String keys, String select, Lookup<?, ?> lookup, Lookup.Locking locking) {
        String lock = switch (locking) {
            case NONE -> "";
            case WAIT -> " FOR NO KEY UPDATE";
            case SKIP -> " FOR NO KEY UPDATE SKIP LOCKED";
            case FAIL -> " FOR NO KEY UPDATE NOWAIT";
        };
        return keys + ", LATERAL (SELECT " + select + " FROM " + prefix + lookup.table() + " t "
                + lookup.join().map(this::probeForEachRow).orElse("") + " WHERE " + matches(lookup) + " OFFSET 0" + lock
                + ") found";
    }

    /** While both tables are small, the planner would have a plain join go through all of the second for each row. */
    private String probeForEachRow(Lookup.Join join) {
        return ", LATERAL (SELECT * FROM %s%s %s WHERE %s OFFSET 0) %3$s"
                .formatted(prefix, join.table(), join.alias(), join.condition());
    }

    private String updateFrom(Table<?> table, String source) {
        List<String> names = table.columns().stream().map(Column::name).toList();
        UnaryOperator<String> given = name -> "k.c" + names.indexOf(name);
        String sameKey = table.key().stream()
                .map(key -> "o." + key.name() + " = " + given.apply(key.name()))
                .collect(Collectors.joining(" AND "));
        return "UPDATE " + prefix + table.name() + " t SET "
                + Column.names(table.data(), name -> name + " = " + given.apply(name))
                + " FROM " + source + ", LATERAL (SELECT o.ctid FROM " + prefix + table.name() + " o WHERE " + sameKey
                + " OFFSET 0) found WHERE t.ctid = found.ctid";
    }

    private String insertInto(Table<?> table, String source) {
        return "INSERT INTO " + prefix + table.name() + " (" + Column.names(table.columns(), name -> name)
                + ") SELECT * FROM " + source;
    }

    private static String matches(Lookup<?, ?> lookup) {
        StringJoiner all = new StringJoiner(" AND ");
        for (int i = 0; i < lookup.key().size(); i++) {
            String name = lookup.key().get(i).name();
            String collation =
                    lookup.index().isPresent() && lookup.key().get(i).type() != Column.Type.NUMBER ? SECONDARY : "";
            all.add("t." + name + collation + " " + lookup.operator(i) + " k.c" + i);
        }
        return all.toString();
    }

    /** Zero would turn the time-out off. */
    private static String millis(Duration duration) {
        return Long.toString(Math.max(1, duration.toMillis()));
    }
}
