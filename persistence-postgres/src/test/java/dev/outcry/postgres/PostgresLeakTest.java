package dev.outcry.postgres;

import dev.outcry.jdbc.contract.LeakContract;

class PostgresLeakTest extends LeakContract {
    PostgresLeakTest() {
        super(PostgresServer.POSTGRES);
    }
}
