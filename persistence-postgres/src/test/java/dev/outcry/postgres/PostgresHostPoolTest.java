package dev.outcry.postgres;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlLockingContract;
import dev.outcry.jdbc.contract.SqlStore;

class PostgresHostPoolTest extends SqlLockingContract {
    PostgresHostPoolTest() {
        super(SqlStore.borrowing(PostgresServer.POSTGRES), JdbcBidRepository::locks);
    }
}
