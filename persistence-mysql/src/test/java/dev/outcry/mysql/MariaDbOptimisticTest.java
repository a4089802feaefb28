package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlOptimisticContract;
import dev.outcry.jdbc.contract.SqlStore;

class MariaDbOptimisticTest extends SqlOptimisticContract {
    MariaDbOptimisticTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB));
    }
}
