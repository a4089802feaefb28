package dev.outcry.benchmarks;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.JedisPooled;

/** The recipes' connection pools, kept open from run to run so that none is measured while it fills. */
final class RecipePools implements AutoCloseable {
    private final Store store;
    private final Optional<URI> redisUrl;
    private final Map<Integer, HikariDataSource> pools = new HashMap<>();
    private @Nullable JedisPooled redis;

    RecipePools(Store store, Optional<URI> redisUrl) {
        this.store = store;
        this.redisUrl = redisUrl;
    }

    DataSource ofSize(int connections) {
        return pools.computeIfAbsent(connections, this::open);
    }

    JedisPooled redis() {
        if (redis == null) {
            ConnectionPoolConfig config = new ConnectionPoolConfig();
            config.setMaxTotal(64);
            config.setMaxIdle(64);
            redis = new JedisPooled(config, redisUrl.orElseThrow());
        }
        return redis;
    }

    private HikariDataSource open(int connections) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(store.url());
        config.setMaximumPoolSize(connections);
        config.setAutoCommit(false);
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        // PostgreSQL's driver caches prepared statements without being asked.
        if (!store.isPostgres()) {
            List.of("cachePrepStmts", "useServerPrepStmts", "useLocalSessionState", "elideSetAutoCommits")
                    .forEach(property -> config.addDataSourceProperty(property, "true"));
            config.addDataSourceProperty("prepStmtCacheSqlLimit", "2048");
        }
        HikariDataSource pool = new HikariDataSource(config);
        Expect.eventually("a full pool", () -> pool.getHikariPoolMXBean().getTotalConnections() == connections);
        return pool;
    }

    @Override
    public void close() {
        pools.values().forEach(HikariDataSource::close);
        if (redis != null) {
            redis.close();
        }
    }
}
