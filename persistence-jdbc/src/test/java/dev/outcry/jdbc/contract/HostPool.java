package dev.outcry.jdbc.contract;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;

/** A host's pool whose every default is the awkward one: autocommit off, REPEATABLE READ, and a zone far from UTC. */
final class HostPool {
    private HostPool() {}

    static HikariDataSource open(Server server, int size) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(server.url());
        config.setMaximumPoolSize(size);
        config.setAutoCommit(false);
        config.setTransactionIsolation("TRANSACTION_REPEATABLE_READ");
        config.setConnectionInitSql(server.awkwardSettings());
        // Commits that statement, which PostgreSQL would otherwise undo with the first rollback.
        config.setIsolateInternalQueries(true);
        return new HikariDataSource(config);
    }
}
