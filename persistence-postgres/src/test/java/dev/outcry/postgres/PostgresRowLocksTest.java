package dev.outcry.postgres;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlLockingContract;
import dev.outcry.jdbc.contract.SqlStore;

class PostgresRowLocksTest extends SqlLockingContract {
    PostgresRowLocksTest() {
        super(SqlStore.connecting(PostgresServer.POSTGRES), JdbcBidRepository::locks);
    }
}
