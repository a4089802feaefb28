package dev.outcry.mysql;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.outcry.StoreException;
import java.sql.Connection;
import java.sql.SQLException;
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
}
