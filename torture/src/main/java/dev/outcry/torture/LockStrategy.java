package dev.outcry.torture;

import static java.util.Objects.requireNonNull;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.redis.RedisLockOptions;
import dev.outcry.redis.RedisLockProvider;
import dev.outcry.spi.LockProvider;
import java.time.Duration;
import java.util.Locale;
import org.redisson.Redisson;
import org.redisson.config.Config;

/** The choices of {@code --locks}. */
enum LockStrategy {
    /** Row locks on PostgreSQL, and named locks on MySQL and MariaDB. */
    OWN,
    ROWS,
    OPTIMISTIC,
    /** Leases in the Redis at {@code OUTCRY_REDIS_URL}. A frozen host loses its own. */
    REDIS,
    /** The same, but so short that most run out under their holders. */
    EXPIRING;

    LockProvider on(JdbcBidRepository repository) {
        return switch (this) {
            case OWN -> repository.locks();
            case ROWS -> repository.rowLocks();
            case OPTIMISTIC -> LockProvider.optimistic();
            case REDIS -> redis(Run.FROZEN_TIMEOUT);
            case EXPIRING -> {
                RedisLockProvider locks = redis(Duration.ofMillis(2));
                // Closing stops the renewal.
                locks.close();
                yield locks;
            }
        };
    }

    /** The client connects lazily, since a host may start while Redis is down. */
    private static RedisLockProvider redis(Duration lease) {
        Config config = new Config().setLazyInitialization(true).setNettyThreads(2);
        config.useSingleServer()
                .setAddress(requireNonNull(System.getenv("OUTCRY_REDIS_URL"), "OUTCRY_REDIS_URL is not set"))
                .setConnectionMinimumIdleSize(2);
        return RedisLockProvider.create(
                Redisson.create(config),
                RedisLockOptions.defaults().withNamespace("torture").withLease(lease));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
