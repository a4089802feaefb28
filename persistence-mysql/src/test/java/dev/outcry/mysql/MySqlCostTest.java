package dev.outcry.mysql;

import dev.outcry.jdbc.contract.CostContract;

class MySqlCostTest extends CostContract {
    MySqlCostTest() {
        super(MySqlServer.MYSQL, /* roundTrips= */ 15, /* statements= */ 15);
    }
}
