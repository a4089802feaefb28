package dev.outcry.mysql;

import dev.outcry.jdbc.contract.CostContract;

class MariaDbCostTest extends CostContract {
    MariaDbCostTest() {
        super(MySqlServer.MARIADB, /* roundTrips= */ 15, /* statements= */ 15);
    }
}
