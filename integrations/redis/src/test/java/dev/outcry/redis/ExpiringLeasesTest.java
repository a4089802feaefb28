package dev.outcry.redis;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.postgres.PostgresServer;
import dev.outcry.testkit.contract.StoreContract;
import java.time.Duration;

/** The contract under leases of a millisecond, which run out while their holders read and commit. */
class ExpiringLeasesTest extends StoreContract {
    ExpiringLeasesTest() {
        super(
                SqlStore.connecting(PostgresServer.POSTGRES),
                repository -> Redis.withoutRenewal(Redis.options().withLease(Duration.ofMillis(1))));
    }
}
