package dev.outcry.postgres;

import dev.outcry.jdbc.contract.SchemaContract;

class PostgresSchemaTest extends SchemaContract {
    PostgresSchemaTest() {
        super(PostgresServer.POSTGRES);
    }
}
