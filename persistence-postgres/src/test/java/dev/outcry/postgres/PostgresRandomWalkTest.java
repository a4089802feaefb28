package dev.outcry.postgres;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.RandomWalkContract;

class PostgresRandomWalkTest extends RandomWalkContract {
    PostgresRandomWalkTest() {
        super(SqlStore.connecting(PostgresServer.POSTGRES));
    }
}
