package dev.outcry.postgres;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.FormatsContract;

class PostgresFormatsTest extends FormatsContract {
    PostgresFormatsTest() {
        super(SqlStore.connecting(PostgresServer.POSTGRES));
    }
}
