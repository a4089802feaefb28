package dev.outcry.mysql;

import dev.outcry.StoreException;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.spi.LockProvider;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps auctions in MySQL 8 or MariaDB 10.6 and newer, under named locks. Pass {@link #rowLocks} to the house instead
 * behind a proxy that pins connections which take named locks. The host brings either driver. Thread-safe.
 *
 * <p>A Galera cluster may be written through every node, though locks then order only the writers of one node. A host's
 * own pool needs {@code wsrep_sync_wait = 1} there, or no house starts.
 */
public final class MySqlBidRepository extends JdbcBidRepository {
    private final LockProvider namedLocks;

    private MySqlBidRepository(Database database) {
        super(database);
        this.namedLocks = new NamedLocks(database.options().tablePrefix());
    }

    /**
     * Connects with a small pool of its own, so that callers who hold all of the host's connections cannot starve the
     * bids that they are waiting for. It also sends a batch in one or two round trips, where a host's pool needs ten or more.
     *
     * @param user null if the URL names the user and the password
     * @throws StoreException if the database cannot be reached
     */
    public static MySqlBidRepository connect(String jdbcUrl, @Nullable String user, @Nullable String password) {
        return connect(jdbcUrl, user, password, JdbcOptions.defaults());
    }

    public static MySqlBidRepository connect(
            String jdbcUrl, @Nullable String user, @Nullable String password, JdbcOptions options) {
        Database.Login login = new Database.Login(jdbcUrl, user, password).forAnyOf("mysql", "mariadb");
        // The drivers disagree on whether a property or the URL wins, so a URL that objects gets the plain way.
        boolean pipelines =
                !jdbcUrl.contains("allowMultiQueries=false") && !jdbcUrl.contains("useServerPrepStmts=true");
        Map<String, String> properties =
                pipelines ? Map.of("allowMultiQueries", "true", "useLocalSessionState", "true") : Map.of();

        Database database =
                Database.connecting(login, properties, new MySqlDialect(options.tablePrefix(), pipelines), options);
        try {
            if (!database.write(Galera::isNode)) {
                return new MySqlBidRepository(database);
            }
        } catch (StoreException unreachable) {
            database.close();
            throw unreachable;
        }
        // A Galera node that aborts a transaction between two statements of one packet reports no error and runs the
        // rest. So a commit that it confirms can be missing, whole or in part, unless statements go one at a time.
        database.close();
        return new MySqlBidRepository(Database.connecting(
                login,
                Galera.DRIVER_PROPERTIES,
                new MySqlDialect(options.tablePrefix(), /* pipelines= */ false),
                options));
    }

    /**
     * Borrows connections from the host's pool, whatever its defaults. It must be a plain pool, and not a proxy that hands
     * out the calling thread's open transaction.
     */
    public static MySqlBidRepository create(DataSource dataSource) {
        return create(dataSource, JdbcOptions.defaults());
    }

    public static MySqlBidRepository create(DataSource dataSource, JdbcOptions options) {
        return new MySqlBidRepository(Database.borrowing(
                dataSource, new MySqlDialect(options.tablePrefix(), /* pipelines= */ false), options));
    }

    @Override
    public LockProvider locks() {
        return namedLocks;
    }
}
