package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlBiddersContract;
import dev.outcry.jdbc.contract.SqlStore;

class MySqlBiddersTest extends SqlBiddersContract {
    MySqlBiddersTest() {
        super(SqlStore.connecting(MySqlServer.MYSQL));
    }
}
