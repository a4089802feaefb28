package dev.outcry.mysql;

import dev.outcry.jdbc.contract.CostContract;

class MariaDbCostTest extends CostContract {
    MariaDbCostTest() {
        super(MySqlServer.MARIADB, /* fromMemory= */ new Cost(9, 9), /* withARead= */ new Cost(15, 15));
    }
}
