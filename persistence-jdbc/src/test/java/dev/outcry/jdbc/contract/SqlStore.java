package dev.outcry.jdbc.contract;

import com.zaxxer.hikari.HikariDataSource;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.testkit.contract.StoreUnderTest;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One test class's tables on a real server: migrated before its first test, emptied before each, and then dropped. */
public final class SqlStore implements StoreUnderTest<JdbcBidRepository> {
    private final Server server;
    private final boolean borrows;
    private final Map<Optional<Clock>, JdbcBidRepository> repositories = new HashMap<>();
    private Tables tables;
    private HikariDataSource hostPool;

    private SqlStore(Server server, boolean borrows) {
        this.server = server;
        this.borrows = borrows;
    }

    /** Tests a repository that owns its pool. */
    public static SqlStore connecting(Server server) {
        return new SqlStore(server, false);
    }

    /** Tests a repository that borrows from a {@link HostPool}. */
    public static SqlStore borrowing(Server server) {
        return new SqlStore(server, true);
    }

    public Tables tables() {
        return tables;
    }

    @Override
    public void checkPrerequisites() {
        server.url();
    }

    @Override
    public JdbcBidRepository emptied(Optional<Clock> clock) {
        if (tables == null) {
            tables = new Tables(server);
            hostPool = borrows ? HostPool.open(server, 10) : null;
            repository(clock).migrate();
        }
        tables.empty();
        return repository(clock);
    }

    @Override
    public void close() {
        repositories.values().forEach(JdbcBidRepository::close);
        if (hostPool != null) {
            hostPool.close();
        }
        if (tables != null) {
            tables.close();
        }
    }

    private JdbcBidRepository repository(Optional<Clock> clock) {
        JdbcOptions options = clock.map(tables.options()::withClock).orElseGet(tables::options);
        return repositories.computeIfAbsent(
                clock, unused -> borrows ? server.create(hostPool, options) : server.connect(options));
    }
}
