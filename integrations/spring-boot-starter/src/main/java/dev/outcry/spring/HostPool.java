package dev.outcry.spring;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.boot.jdbc.DataSourceBuilder;

/**
 * How the application's data source connects.
 *
 * @param settings those of the pool behind any proxies
 */
record HostPool(DataSource source, HikariConfig settings) {
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(5);

    static HostPool behind(DataSource source) {
        try {
            return new HostPool(
                    source,
                    source.isWrapperFor(HikariDataSource.class)
                            ? source.unwrap(HikariDataSource.class)
                            : DataSourceBuilder.derivedFrom(source)
                                    .type(HikariDataSource.class)
                                    .build());
        } catch (SQLException | RuntimeException opaque) {
            throw new IllegalStateException(
                    "Outcry cannot tell how a " + source.getClass().getName()
                            + " connects. Set outcry.datasource.url, or define a BidRepository bean.",
                    opaque);
        }
    }

    /** Returns whether the URL, the user and the password are all that it takes to reach the same tables. */
    boolean needsOnlyLogin() {
        return settings.getDataSourceProperties().isEmpty()
                && settings.getDataSource() == null
                && settings.getDataSourceClassName() == null
                && settings.getSchema() == null
                && settings.getCatalog() == null
                && settings.getConnectionInitSql() == null;
    }

    String product() {
        try (Connection connection = source.getConnection()) {
            return connection.getMetaData().getDatabaseProductName();
        } catch (SQLException error) {
            throw new IllegalStateException("Outcry cannot reach the application's database", error);
        }
    }

    /** Starts a second pool that connects in the same way. */
    HikariDataSource copy(int size) {
        HikariConfig copy = new HikariConfig();
        settings.copyStateTo(copy);
        copy.setPoolName("outcry");
        copy.setMaximumPoolSize(size);
        copy.setMinimumIdle(Math.min(2, size));
        copy.setConnectionTimeout(CONNECTION_WAIT.toMillis());
        return new HikariDataSource(copy);
    }
}
