package dev.outcry.mysql;

import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.atOnce;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.outcry.StoreException;
import dev.outcry.house.AuctionHouse;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.ContractBase;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.mariadb.jdbc.MariaDbDataSource;

/** Runs under {@code scripts/setups galera}, whose URL spreads connections over nodes with default settings. */
@EnabledIfEnvironmentVariable(named = "OUTCRY_GALERA", matches = "true")
class GaleraTest extends ContractBase {
    GaleraTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB), JdbcBidRepository::locks);
    }

    @Test
    void everyAcceptedBidIsStoredThoughNodesAbortEachOthersTransactions(Saleroom room) {
        Lot lot = room.create(sealed("1"));
        List<AuctionHouse> houses = List.of(room.house(), room.open(room.builder()), room.open(room.builder()));

        atOnce(300, i -> new Lot(houses.get(i % 3), lot.id()).after("bidder" + i + " 5", "bidder" + i + " 6"));

        assertThat(lot.detail().acceptedBids()).isEqualTo(600);
    }

    @Test
    void aHouseDoesNotStartOnAHostsConnectionsThatMayReadAnOldState() throws SQLException {
        try (var repository = MySqlBidRepository.create(new MariaDbDataSource(MySqlServer.MARIADB.url()))) {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(AuctionHouse.builder(repository)::build)
                    .withMessageContaining("wsrep_sync_wait = 1");
        }
    }
}
