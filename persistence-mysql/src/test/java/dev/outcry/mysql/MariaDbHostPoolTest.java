package dev.outcry.mysql;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlLockingContract;
import dev.outcry.jdbc.contract.SqlStore;

/** A host's pool also means one statement to a round trip. */
class MariaDbHostPoolTest extends SqlLockingContract {
    MariaDbHostPoolTest() {
        super(SqlStore.borrowing(MySqlServer.MARIADB_BY_MYSQL_DRIVER), JdbcBidRepository::locks);
    }
}
