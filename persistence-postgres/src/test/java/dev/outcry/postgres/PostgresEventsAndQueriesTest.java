package dev.outcry.postgres;

import dev.outcry.jdbc.contract.SqlEventsContract;

class PostgresEventsAndQueriesTest extends SqlEventsContract {
    PostgresEventsAndQueriesTest() {
        super(PostgresServer.POSTGRES);
    }
}
