package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlEventsContract;

class MariaDbEventsAndQueriesTest extends SqlEventsContract {
    MariaDbEventsAndQueriesTest() {
        super(MySqlServer.MARIADB);
    }
}
