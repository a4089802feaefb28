package dev.outcry.mysql;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlLockingContract;
import dev.outcry.jdbc.contract.SqlStore;

class MariaDbNamedLocksTest extends SqlLockingContract {
    MariaDbNamedLocksTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB), JdbcBidRepository::locks);
    }
}
