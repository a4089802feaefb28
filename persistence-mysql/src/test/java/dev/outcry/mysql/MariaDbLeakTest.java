package dev.outcry.mysql;

import dev.outcry.jdbc.contract.LeakContract;

class MariaDbLeakTest extends LeakContract {
    MariaDbLeakTest() {
        super(MySqlServer.MARIADB);
    }
}
