package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.FormatsContract;

class MariaDbFormatsTest extends FormatsContract {
    MariaDbFormatsTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB));
    }
}
