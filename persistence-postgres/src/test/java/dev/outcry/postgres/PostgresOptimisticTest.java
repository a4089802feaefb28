package dev.outcry.postgres;

import dev.outcry.jdbc.contract.SqlOptimisticContract;
import dev.outcry.jdbc.contract.SqlStore;

class PostgresOptimisticTest extends SqlOptimisticContract {
    PostgresOptimisticTest() {
        super(SqlStore.connecting(PostgresServer.POSTGRES));
    }
}
