package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SchemaContract;

class MariaDbSchemaTest extends SchemaContract {
    MariaDbSchemaTest() {
        super(MySqlServer.MARIADB);
    }
}
