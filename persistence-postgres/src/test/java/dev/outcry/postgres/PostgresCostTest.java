package dev.outcry.postgres;

import dev.outcry.jdbc.contract.CostContract;

class PostgresCostTest extends CostContract {
    PostgresCostTest() {
        super(PostgresServer.POSTGRES, /* fromMemory= */ new Cost(1, 7), /* withARead= */ new Cost(2, 12));
    }
}
