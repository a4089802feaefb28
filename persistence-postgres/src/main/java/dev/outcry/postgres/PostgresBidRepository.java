package dev.outcry.postgres;

import dev.outcry.StoreException;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.spi.LockProvider;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps auctions in PostgreSQL, under row locks. It holds no state on a connection between transactions, so it works
 * behind PgBouncer's transaction mode. The host brings the driver. Thread-safe.
 */
public final class PostgresBidRepository extends JdbcBidRepository {
    /** The same few statements run again and again, so each is prepared on the server from its first use. */
    private static final Map<String, String> DRIVER_PROPERTIES = Map.of("prepareThreshold", "1");

    private PostgresBidRepository(Database database) {
        super(database);
    }

    /**
     * Connects with a small pool of its own, so that callers who hold all of the host's connections cannot starve the
     * bids that they are waiting for.
     *
     * @param user null if the URL names the user and the password
     * @throws StoreException if the database cannot be reached
     */
    public static PostgresBidRepository connect(String jdbcUrl, @Nullable String user, @Nullable String password) {
        return connect(jdbcUrl, user, password, JdbcOptions.defaults());
    }

    public static PostgresBidRepository connect(
            String jdbcUrl, @Nullable String user, @Nullable String password, JdbcOptions options) {
        Database.Login login = new Database.Login(jdbcUrl, user, password).forAnyOf("postgresql");
        return new PostgresBidRepository(
                Database.connecting(login, DRIVER_PROPERTIES, new PostgresDialect(options.tablePrefix()), options));
    }

    /**
     * Borrows connections from the host's pool, whatever its defaults. It must be a plain pool, and not a proxy that hands
     * out the calling thread's open transaction.
     */
    public static PostgresBidRepository create(DataSource dataSource) {
        return create(dataSource, JdbcOptions.defaults());
    }

    public static PostgresBidRepository create(DataSource dataSource, JdbcOptions options) {
        return new PostgresBidRepository(
                Database.borrowing(dataSource, new PostgresDialect(options.tablePrefix()), options));
    }

    @Override
    public LockProvider locks() {
        return rowLocks();
    }
}
