package dev.outcry.mysql;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlLockingContract;
import dev.outcry.jdbc.contract.SqlStore;

class MySqlRowLocksTest extends SqlLockingContract {
    MySqlRowLocksTest() {
        super(SqlStore.connecting(MySqlServer.MYSQL), JdbcBidRepository::rowLocks);
    }
}
