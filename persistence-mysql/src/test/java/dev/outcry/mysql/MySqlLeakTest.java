package dev.outcry.mysql;

import dev.outcry.jdbc.contract.LeakContract;

class MySqlLeakTest extends LeakContract {
    MySqlLeakTest() {
        super(MySqlServer.MYSQL);
    }
}
