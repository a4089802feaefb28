package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlEventsContract;

class MySqlEventsAndQueriesTest extends SqlEventsContract {
    MySqlEventsAndQueriesTest() {
        super(MySqlServer.MYSQL);
    }
}
