package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.RandomWalkContract;

class MySqlRandomWalkTest extends RandomWalkContract {
    MySqlRandomWalkTest() {
        super(SqlStore.connecting(MySqlServer.MYSQL));
    }
}
