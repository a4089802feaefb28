package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SchemaContract;

class MySqlSchemaTest extends SchemaContract {
    MySqlSchemaTest() {
        super(MySqlServer.MYSQL);
    }
}
