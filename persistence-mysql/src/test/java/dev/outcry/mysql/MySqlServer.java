package dev.outcry.mysql;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.jdbc.contract.Server;
import java.util.List;
import javax.sql.DataSource;

/** The servers that the environment names, each through its own driver and through the other's. */
enum MySqlServer implements Server {
    MYSQL("OUTCRY_MYSQL_URL", "MySQL", "mysql"),
    MYSQL_BY_MARIADB_DRIVER("OUTCRY_MYSQL_URL", "MySQL", "mariadb"),
    MARIADB("OUTCRY_MARIADB_URL", "MariaDB", "mariadb"),
    MARIADB_BY_MYSQL_DRIVER("OUTCRY_MARIADB_URL", "MariaDB", "mysql");

    private final String variable;
    private final String serverName;
    private final String driver;

    MySqlServer(String variable, String serverName, String driver) {
        this.variable = variable;
        this.serverName = serverName;
        this.driver = driver;
    }

    @Override
    public String url() {
        return Server.urlFrom(variable, serverName).replaceFirst("^jdbc:\\w+:", "jdbc:" + driver + ":");
    }

    @Override
    public JdbcBidRepository connect(JdbcOptions options) {
        return MySqlBidRepository.connect(url(), null, null, options);
    }

    @Override
    public JdbcBidRepository create(DataSource pool, JdbcOptions options) {
        return MySqlBidRepository.create(pool, options);
    }

    @Override
    public String awkwardSettings() {
        return "SET time_zone = '+05:45', sql_mode = ''";
    }

    @Override
    public String idType() {
        return "varbinary(255)";
    }

    @Override
    public List<String> rowsRead(String prefix) {
        return List.of("SHOW SESSION STATUS LIKE 'Handler_read%'");
    }

    @Override
    public String sessionState() {
        return "SELECT CONCAT_WS(' ', @@wait_timeout, @@innodb_lock_wait_timeout, @@time_zone, @@autocommit, RELEASE_ALL_LOCKS())";
    }
}
