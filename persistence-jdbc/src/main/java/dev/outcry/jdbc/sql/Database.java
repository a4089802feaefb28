package dev.outcry.jdbc.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.outcry.StoreException;
import dev.outcry.jdbc.JdbcOptions;
import java.lang.System.Logger.Level;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.sqlobject.SqlObjectPlugin;
import org.jspecify.annotations.Nullable;

/** One database as a store sees it: its connections, its dialect and its clock. Thread-safe. */
public final class Database implements AutoCloseable {
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(5);
    private static final Duration LOCK_WAIT = Duration.ofSeconds(5);
    private static final Duration STALL_SEARCH_GAP = Duration.ofSeconds(1);
    private static final int TRIES = 3;

    private final Connections connections;
    private final Dialect dialect;
    private final JdbcOptions options;
    private final Runnable closePool;
    private final Jdbi jdbi;
    private final StoreClock clock;
    private final AtomicLong stallsSoughtAt = new AtomicLong(System.nanoTime());

    private Database(DataSource source, Dialect dialect, JdbcOptions options, Runnable closePool) {
        this.connections = new Connections(source);
        this.dialect = dialect;
        this.options = options;
        this.closePool = closePool;
        this.clock = new StoreClock(dialect, options.clock());
        this.jdbi =
                Jdbi.create(connections).installPlugin(new SqlObjectPlugin()).define("prefix", options.tablePrefix());
        dialect.definitions().forEach(jdbi::define);
    }

    /** Borrows from a host's pool, which stays the host's to close. */
    public static Database borrowing(DataSource source, Dialect dialect, JdbcOptions options) {
        if (source == null) {
            throw new IllegalArgumentException("dataSource is required");
        }
        return new Database(source, dialect, options, () -> {});
    }

    /** Makes a pool of its own, and fails at once if it cannot connect. */
    public static Database connecting(
            Login login, Map<String, String> driverProperties, Dialect dialect, JdbcOptions options) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(login.url());
        config.setUsername(login.user());
        config.setPassword(login.password());
        dialect.connectionSetUp().ifPresent(config::setConnectionInitSql);
        config.setMaximumPoolSize(options.poolSize());
        config.setMinimumIdle(Math.min(2, options.poolSize()));
        config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
        driverProperties.forEach(config::addDataSourceProperty);
        try {
            HikariDataSource pool = new HikariDataSource(config);
            return new Database(pool, dialect, options, pool::close);
        } catch (HikariPool.PoolInitializationException failure) {
            throw failure.getCause() instanceof SQLException error ? new SqlFailure(error, dialect).report() : failure;
        }
    }

    public Dialect dialect() {
        return dialect;
    }

    public JdbcOptions options() {
        return options;
    }

    public StoreClock clock() {
        return clock;
    }

    /** Begins a transaction that writes, and that waits this long for any row. */
    public Transaction begin(Duration lockWait) {
        Transaction transaction = new Transaction(connections, dialect);
        transaction.begin(dialect.begin(lockWait, options.frozenTimeout()));
        dialect.afterEnd().forEach(transaction::afterEnd);
        return transaction;
    }

    /** Borrows a connection for lookups: in one snapshot, or each on its own. */
    public Transaction beginReading(boolean oneSnapshot) {
        Transaction transaction = new Transaction(connections, dialect);
        if (oneSnapshot) {
            transaction.begin(dialect.beginSnapshot());
        }
        dialect.beforeLookups().forEach(transaction::execute);
        return transaction;
    }

    /** Finds committed rows by key, in one round trip. */
    public <K, T> List<T> find(Lookup<K, T> lookup, List<K> keys) {
        try (Transaction transaction = beginReading(false)) {
            List<T> rows = new ArrayList<>();
            transaction.lookUp(lookup, keys, Lookup.Locking.NONE, rows);
            transaction.commit();
            return rows;
        } catch (SqlFailure failure) {
            throw failure.report();
        }
    }

    /** Runs and commits a small transaction beside the write path, again if it loses a deadlock. */
    public <T> T write(Function<Transaction, T> work) {
        for (int tries = 1; ; tries++) {
            try (Transaction transaction = begin(LOCK_WAIT)) {
                T result = work.apply(transaction);
                transaction.commit();
                return result;
            } catch (SqlFailure failure) {
                if (failure.trouble() != Trouble.CONFLICT || tries == TRIES) {
                    throw failure.report();
                }
            }
        }
    }

    /** Does the same for work that has no result. */
    public void change(Consumer<Transaction> work) {
        write(transaction -> {
            work.accept(transaction);
            return transaction;
        });
    }

    /**
     * Frees the locks of a process that stalled where the server does not notice by itself. It looks at most once a second,
     * and never throws, since the next command that is held up calls it again.
     */
    public void endStalledHolders() {
        long now = System.nanoTime();
        long last = stallsSoughtAt.get();
        if (now - last >= STALL_SEARCH_GAP.toNanos() && stallsSoughtAt.compareAndSet(last, now)) {
            try {
                dialect.endStalled(options.frozenTimeout())
                        .ifPresent(sql -> change(transaction -> transaction.execute(sql)));
            } catch (StoreException failure) {
                System.getLogger("dev.outcry").log(Level.DEBUG, "Could not look for stalled lock holders", failure);
            }
        }
    }

    /** Runs queries that a Jdbi SQL object declares. */
    public <Q, T> T query(Class<Q> queries, Function<Q, T> work) {
        try {
            return jdbi.withExtension(queries, work::apply);
        } catch (JdbiException failure) {
            // Jdbi's own message shows the arguments.
            throw failure.getCause() instanceof SQLException error
                    ? new SqlFailure(error, dialect).report()
                    : new StoreException(
                            "A query failed with " + failure.getClass().getName(), false);
        }
    }

    /** Lets the stores teach Jdbi their types, before the first query. */
    public void configure(Consumer<Jdbi> setUp) {
        setUp.accept(jdbi);
    }

    @Override
    public void close() {
        closePool.run();
    }

    /** Where to connect, and as whom. The URL may carry the user and the password instead. */
    public record Login(
            String url, @Nullable String user, @Nullable String password) {
        /** Checks that the URL is for the right database, so that a mix-up fails here and not in the first statement. */
        public Login forAnyOf(String... schemes) {
            if (url == null
                    || !url.startsWith("jdbc:")
                    || Arrays.stream(schemes).noneMatch(scheme -> url.contains(":" + scheme + ":"))) {
                throw new IllegalArgumentException(
                        "jdbcUrl must start like jdbc:" + String.join(": or jdbc:", schemes) + ":");
            }
            return this;
        }

        @Override
        public String toString() {
            return "Login[hidden]";
        }
    }
}
