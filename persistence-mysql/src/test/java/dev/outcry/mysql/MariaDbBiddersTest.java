package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlBiddersContract;
import dev.outcry.jdbc.contract.SqlStore;

class MariaDbBiddersTest extends SqlBiddersContract {
    MariaDbBiddersTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB));
    }
}
