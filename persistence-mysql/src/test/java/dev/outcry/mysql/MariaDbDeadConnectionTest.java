package dev.outcry.mysql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.outcry.StoreException;
import dev.outcry.jdbc.contract.Tables;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.store.JdbcSession;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.mariadb.jdbc.MariaDbDataSource;

class MariaDbDeadConnectionTest {
    @Test
    void aConnectionThatDiedInThePoolIsAnOutageAndNoRejection() {
        MariaDbDataSource pool = new MariaDbDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                // What the driver says when it finds its socket closed after a failover.
                throw new SQLException("Cannot set the network timeout", "42000", -1);
            }
        };

        try (MySqlBidRepository repository = MySqlBidRepository.create(pool)) {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(repository::open)
                    .withMessageContaining("42000")
                    .matches(StoreException::isTemporary, "is temporary");
        }
    }

    @Test
    void aConnectionThatWasCutUnderAFailoverUrlDoesNotStayInThePool() {
        try (Tables tables = new Tables(MySqlServer.MARIADB);
                MySqlBidRepository repository = MySqlBidRepository.connect(
                        tables.server().url().replace("jdbc:mariadb:", "jdbc:mariadb:loadbalance:"),
                        null,
                        null,
                        tables.options().withPoolSize(1))) {
            try (Session session = repository.open()) {
                long id = JdbcSession.of(session)
                        .transaction()
                        .fetch(Sql.of("SELECT CONNECTION_ID()"), Row::number)
                        .get(0);
                tables.execute("KILL " + id);
            }

            // The pool tests only a connection that has rested, which one under load never does.
            try (Session session = repository.open()) {
                assertThat(session.read(new ReadSet()).now()).isAfter(Instant.EPOCH);
            }
        }
    }
}
