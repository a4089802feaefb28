package dev.outcry.spring;

import dev.outcry.testkit.contract.Prerequisite;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Room for one test's tables on a real server: a schema on PostgreSQL, a prefix elsewhere. Closing drops them. */
final class Scratch implements AutoCloseable {
    private final String name =
            "s" + UUID.randomUUID().toString().replace("-", "").substring(0, 20);
    private final boolean hasSchema;
    private final String serverUrl;
    private final JdbcTemplate sql;

    Scratch(Server server) {
        String variable = "OUTCRY_" + server + "_URL";
        serverUrl = Prerequisite.require(
                System.getenv(variable),
                "the starter's tests on " + server,
                "set " + variable + ", or run scripts/test");
        hasSchema = server == Server.POSTGRES;
        sql = new JdbcTemplate(new DriverManagerDataSource(url()));
        if (hasSchema) {
            sql.execute("CREATE SCHEMA " + name);
        }
    }

    String url() {
        return hasSchema ? serverUrl + "&currentSchema=" + name : serverUrl;
    }

    String urlWithoutSchema() {
        return serverUrl;
    }

    String schema() {
        return name;
    }

    String prefix() {
        return hasSchema ? "outcry_" : name + "_";
    }

    JdbcTemplate sql() {
        return sql;
    }

    List<String> tables() {
        return names("BASE TABLE");
    }

    List<String> views() {
        return names("VIEW");
    }

    @Override
    public void close() {
        if (hasSchema) {
            sql.execute("DROP SCHEMA " + name + " CASCADE");
        } else {
            views().forEach(view -> sql.execute("DROP VIEW " + view));
            tables().forEach(table -> sql.execute("DROP TABLE " + table));
        }
    }

    private List<String> names(String type) {
        return sql.queryForList(
                "SELECT table_name FROM information_schema.tables WHERE table_type = ? AND "
                        + (hasSchema ? "table_schema = ?" : "table_name LIKE CONCAT(?, '%')"),
                String.class,
                type,
                name);
    }

    enum Server {
        POSTGRES,
        MYSQL,
        MARIADB
    }
}
