package dev.outcry.spring;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.BidRepository;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The repository that the properties ask for. It never borrows from the application's pool: transactions that held all
 * of its connections would starve the very bids that they were waiting for.
 *
 * @param pool a pool that was made for the repository, and that the repository does not close
 */
record OpenStore(BidRepository repository, Optional<HikariDataSource> pool) implements AutoCloseable {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final String REMEDY = " Configure spring.datasource or outcry.datasource for PostgreSQL, MySQL or"
            + " MariaDB, or set outcry.store=memory to keep auctions only until the process ends.";

    static OpenStore open(OutcryProperties properties, Supplier<@Nullable DataSource> hostSource) {
        if (properties.store() == OutcryProperties.Store.MEMORY) {
            return new OpenStore(InMemoryBidRepository.create(), Optional.empty());
        }
        OpenStore store = connect(properties.datasource(), hostSource, properties.jdbcOptions());
        try {
            if (properties.migrate() && store.repository instanceof JdbcBidRepository database) {
                database.migrate();
            }
            return store;
        } catch (RuntimeException failure) {
            store.close();
            throw failure;
        }
    }

    @Override
    public void close() {
        repository.close();
        pool.ifPresent(HikariDataSource::close);
    }

    private static OpenStore connect(
            OutcryProperties.Datasource own, Supplier<@Nullable DataSource> hostSource, JdbcOptions options) {
        String url = own.url();
        if (url != null && !url.isBlank()) {
            Vendor vendor = Vendor.ofUrl(url).orElseThrow(() -> unusable("has no store for outcry.datasource.url."));
            return new OpenStore(vendor.connect(url, own.username(), own.password(), options), Optional.empty());
        }
        DataSource source = hostSource.get();
        if (source == null) {
            throw unusable("found no DataSource.");
        }
        return connectLike(HostPool.behind(source), options);
    }

    private static OpenStore connectLike(HostPool host, JdbcOptions options) {
        HikariConfig login = host.settings();
        Optional<Vendor> byUrl = Vendor.ofUrl(login.getJdbcUrl());
        if (byUrl.isPresent() && host.needsOnlyLogin()) {
            return new OpenStore(
                    byUrl.get().connect(login.getJdbcUrl(), login.getUsername(), login.getPassword(), options),
                    Optional.empty());
        }
        String product = host.product();
        Vendor vendor = Vendor.named(product).orElseThrow(() -> unusable("has no store for " + product + "."));
        if (vendor == Vendor.MYSQL) {
            LOG.log(
                    Level.INFO,
                    "Outcry connects with a copy of the application's pool settings."
                            + " With outcry.datasource.url it would need fewer round trips.");
        }
        HikariDataSource pool = host.copy(options.poolSize());
        return new OpenStore(vendor.create(pool, options), Optional.of(pool));
    }

    private static IllegalStateException unusable(String finding) {
        return new IllegalStateException("Outcry " + finding + REMEDY);
    }
}
