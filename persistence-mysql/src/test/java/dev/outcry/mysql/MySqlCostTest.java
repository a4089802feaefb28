package dev.outcry.mysql;

import dev.outcry.jdbc.contract.CostContract;

class MySqlCostTest extends CostContract {
    MySqlCostTest() {
        super(MySqlServer.MYSQL, /* fromMemory= */ new Cost(9, 9), /* withARead= */ new Cost(15, 15));
    }
}
