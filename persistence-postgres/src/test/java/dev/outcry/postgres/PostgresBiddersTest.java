package dev.outcry.postgres;

import dev.outcry.jdbc.contract.SqlBiddersContract;
import dev.outcry.jdbc.contract.SqlStore;

class PostgresBiddersTest extends SqlBiddersContract {
    PostgresBiddersTest() {
        super(SqlStore.connecting(PostgresServer.POSTGRES));
    }
}
