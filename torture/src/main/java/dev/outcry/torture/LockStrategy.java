package dev.outcry.torture;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.spi.LockProvider;
import java.util.Locale;

/** The choices of {@code --locks}. */
enum LockStrategy {
    /** Row locks on PostgreSQL, and named locks on MySQL and MariaDB. */
    OWN,
    ROWS,
    OPTIMISTIC;

    LockProvider on(JdbcBidRepository repository) {
        return switch (this) {
            case OWN -> repository.locks();
            case ROWS -> repository.rowLocks();
            case OPTIMISTIC -> LockProvider.optimistic();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
