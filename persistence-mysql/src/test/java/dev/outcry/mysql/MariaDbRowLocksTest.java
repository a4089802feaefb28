package dev.outcry.mysql;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlLockingContract;
import dev.outcry.jdbc.contract.SqlStore;

class MariaDbRowLocksTest extends SqlLockingContract {
    MariaDbRowLocksTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB), JdbcBidRepository::rowLocks);
    }
}
