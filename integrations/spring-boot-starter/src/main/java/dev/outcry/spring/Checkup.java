package dev.outcry.spring;

import dev.outcry.StoreException;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Deadlines;
import dev.outcry.spi.Mark;
import java.time.Duration;
import java.util.Map;

/**
 * A store's health, in terms that suit either version of Boot. A late closer is reported and is no reason to be down:
 * every process would be down together, and none would be left to catch up.
 */
record Checkup(String status, Map<String, Object> details) {
    /** Reads one row of an index, through the pool that bids use. */
    static Checkup of(BidRepository repository) {
        String store = repository.getClass().getSimpleName();
        try {
            Duration lag = Deadlines.lagOf(repository.stores().deadlines().after(Mark.FIRST, 1));
            return new Checkup("UP", Map.of("store", store, "closerLagMillis", lag.toMillis()));
        } catch (StoreException failure) {
            return new Checkup("DOWN", Map.of("store", store, "error", String.valueOf(failure.getMessage())));
        }
    }
}
