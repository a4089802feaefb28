package dev.outcry.postgres;

import dev.outcry.jdbc.contract.CostContract;

class PostgresCostTest extends CostContract {
    PostgresCostTest() {
        super(PostgresServer.POSTGRES, /* roundTrips= */ 2, /* statements= */ 10);
    }
}
