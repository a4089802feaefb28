package dev.outcry.spring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.house.FraudOptions;
import dev.outcry.house.HouseBuilder;
import dev.outcry.jdbc.JdbcOptions;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code outcry.*} properties. Immutable.
 *
 * @param store Where auctions are kept. Those in memory are lost when the process ends.
 * @param migrate Whether to create or update Outcry's tables at start.
 * @param tablePrefix What the name of each of Outcry's tables starts with.
 * @param datasource Outcry's own connection pool.
 * @param patience How long a command may wait for its turn, its lock and the database before it is refused as busy.
 * @param queueCapacity How many commands may wait at once.
 * @param writers How many batches may be in flight.
 * @param closer Whether this process starts, closes and relists the auctions that are due.
 * @param sweepInterval How often the closer looks for deadlines that other processes left.
 * @param watcherPatience How long a live watcher may take over its events before it is dropped as too slow.
 * @param fraud The search for shill bidding.
 */
@ConfigurationProperties("outcry")
public record OutcryProperties(
        @DefaultValue("database") Store store,
        @DefaultValue("false") boolean migrate,
        @DefaultValue("outcry_") String tablePrefix,
        @DefaultValue Datasource datasource,
        @DefaultValue("10s") Duration patience,
        @DefaultValue("50000") int queueCapacity,
        @DefaultValue("2") int writers,
        @DefaultValue("true") boolean closer,
        @DefaultValue("5s") Duration sweepInterval,
        @DefaultValue("5s") Duration watcherPatience,
        @DefaultValue Fraud fraud) {

    JdbcOptions jdbcOptions() {
        return JdbcOptions.defaults()
                .withTablePrefix(tablePrefix)
                .withPoolSize(datasource.poolSize())
                .withFrozenTimeout(datasource.frozenTimeout());
    }

    void applyTo(HouseBuilder house) {
        house.patience(patience)
                .queueCapacity(queueCapacity)
                .writers(writers)
                .sweepInterval(sweepInterval)
                .watcherPatience(watcherPatience);
        if (!closer) {
            house.withoutCloser();
        }
        if (fraud.enabled()) {
            house.fraud(fraud.options());
        }
    }

    /** The kinds of store. */
    public enum Store {
        DATABASE,
        MEMORY
    }

    /**
     * Outcry's own connection pool.
     *
     * @param url JDBC URL of the database for auctions. Without it, Outcry connects as the application's DataSource does.
     * @param username User for that URL.
     * @param password Password for that URL.
     * @param poolSize How many connections Outcry may open, besides the application's.
     * @param frozenTimeout How long a process may sit silent in a transaction before the database frees its locks.
     */
    public record Datasource(
            @Nullable String url,
            @Nullable String username,
            @Nullable String password,
            @DefaultValue("10") int poolSize,
            @DefaultValue("10s") Duration frozenTimeout) {
        /** Leaves out the login: even the URL may hold a password. */
        @Override
        public String toString() {
            return "Datasource[poolSize=" + poolSize + ", frozenTimeout=" + frozenTimeout + "]";
        }
    }

    /**
     * The search for shill bidding. Give every process the same.
     *
     * @param enabled Whether to keep the contexts of bids and to score bidders.
     * @param secret Key of at least 16 bytes under which addresses and agents are hashed. Without it they are not stored.
     * @param contextLifetime How long the context of a bid is kept.
     * @param pace How long bids gather before they are scored.
     * @param automatic Whether this process scores bids as they come, besides when it is asked to.
     */
    public record Fraud(
            @DefaultValue("false") boolean enabled,
            @Nullable String secret,
            @DefaultValue("30d") Duration contextLifetime,
            @DefaultValue("1s") Duration pace,
            @DefaultValue("true") boolean automatic) {
        FraudOptions options() {
            FraudOptions options =
                    FraudOptions.defaults().withContextLifetime(contextLifetime).withPace(pace);
            FraudOptions keyed = secret == null ? options : options.withSecret(secret.getBytes(UTF_8));
            return automatic ? keyed : keyed.onDemandOnly();
        }

        /** Leaves out the secret. */
        @Override
        public String toString() {
            return "Fraud[enabled=" + enabled + "]";
        }
    }
}
