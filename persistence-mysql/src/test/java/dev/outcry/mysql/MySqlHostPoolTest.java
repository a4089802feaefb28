package dev.outcry.mysql;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlLockingContract;
import dev.outcry.jdbc.contract.SqlStore;

/** A host's pool also means one statement to a round trip. */
class MySqlHostPoolTest extends SqlLockingContract {
    MySqlHostPoolTest() {
        super(SqlStore.borrowing(MySqlServer.MYSQL_BY_MARIADB_DRIVER), JdbcBidRepository::locks);
    }
}
