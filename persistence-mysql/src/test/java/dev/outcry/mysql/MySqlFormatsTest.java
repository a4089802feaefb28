package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.FormatsContract;

class MySqlFormatsTest extends FormatsContract {
    MySqlFormatsTest() {
        super(SqlStore.connecting(MySqlServer.MYSQL));
    }
}
