package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.RandomWalkContract;

class MariaDbRandomWalkTest extends RandomWalkContract {
    MariaDbRandomWalkTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB));
    }
}
