package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlOptimisticContract;
import dev.outcry.jdbc.contract.SqlStore;

class MySqlOptimisticTest extends SqlOptimisticContract {
    MySqlOptimisticTest() {
        super(SqlStore.connecting(MySqlServer.MYSQL));
    }
}
