package dev.outcry.jdbc.contract;

import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.zaxxer.hikari.HikariDataSource;
import dev.outcry.StoreException;
import dev.outcry.house.AuctionHouse;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.testkit.SettableClock;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** Neither a secret, a lock, a setting nor a connection gets out, even when the database rejects a write. */
public abstract class LeakContract {
    private static final int POOL_SIZE = 4;
    private static final String REJECTED = "secret-bidder 9876.54";

    private final Server server;

    protected LeakContract(Server server) {
        this.server = server;
    }

    @Test
    void aRejectedWriteShowsNoSecretInItsExceptionOrInTheLog() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
        Logger logger = Logger.getLogger("dev.outcry");
        logger.addHandler(handler);
        try (Tables tables = new Tables(server);
                JdbcBidRepository repository = server.connect(tables.options());
                Saleroom room = roomThatRejectsOneBid(tables, repository)) {
            Lot lot = room.create(proxy("10").reserve(usd("7654.32")));

            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> lot.place(REJECTED))
                    .satisfies(rejection -> logger.log(Level.WARNING, "As a host would log it", rejection));

            handler.flush();
            assertThat(log.toString(StandardCharsets.UTF_8))
                    .contains("StoreException")
                    .doesNotContain("secret-bidder", "987654", "9876.54", "765432", "7654.32");
            assertThat(lot.after("A 20").lead()).isEqualTo("A at 10.00");
        } finally {
            logger.removeHandler(handler);
        }
    }

    @Test
    void aHostsConnectionsComeBackAsTheyWereLentAndHoldNoLock() throws SQLException {
        try (Tables tables = new Tables(server);
                HikariDataSource pool = HostPool.open(server, POOL_SIZE)) {
            List<String> before = statesOfAll(pool);

            try (JdbcBidRepository repository = server.create(pool, tables.options());
                    Saleroom room = roomThatRejectsOneBid(tables, repository)) {
                Lot lot = room.create(standard("1", "1"));
                List<AuctionHouse> houses =
                        List.of(room.house(), room.open(room.builder().locks(repository.rowLocks())));
                atOnce(40, i -> untilNotBusy(houses.get(i % 2), lot.bid("bidder" + i + " " + (i + 1))));
                for (AuctionHouse house : houses) {
                    assertThatExceptionOfType(StoreException.class).isThrownBy(() -> house.place(lot.bid(REJECTED)));
                }
            }

            assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isZero();
            tables.execute("SELECT 1 FROM outcry_auctions FOR UPDATE NOWAIT");
            assertThat(statesOfAll(pool)).containsExactlyInAnyOrderElementsOf(before);
        }
    }

    @Test
    void aPoolOfOneConnectionIsEnough() {
        try (Tables tables = new Tables(server);
                JdbcBidRepository repository = server.connect(tables.options().withPoolSize(1));
                Saleroom room = roomThatRejectsOneBid(tables, repository)) {
            Lot lot = room.create(sealed("1"));

            atOnce(20, i -> lot.accept("bidder" + i + " " + (i + 1)));
            room.admin().endNow(lot.id(), OPERATOR, WHY).orThrow();

            assertThat(lot.sales()).containsExactly("bidder19 at 20.00");
        }
    }

    private static Saleroom roomThatRejectsOneBid(Tables tables, JdbcBidRepository repository) {
        repository.migrate();
        tables.execute("ALTER TABLE outcry_log ADD CONSTRAINT outcry_host_rule CHECK (amount <> 987654)");
        return new Saleroom(repository, repository.locks(), SettableClock.at(Saleroom.START));
    }

    private List<String> statesOfAll(DataSource pool) throws SQLException {
        List<Connection> all = new ArrayList<>();
        List<String> states = new ArrayList<>();
        while (all.size() < POOL_SIZE) {
            all.add(pool.getConnection());
        }
        for (Connection connection : all) {
            try (connection;
                    Statement statement = connection.createStatement();
                    ResultSet state = statement.executeQuery(server.sessionState())) {
                state.next();
                states.add(state.getString(1) + " " + connection.getAutoCommit() + " "
                        + connection.getTransactionIsolation());
            }
        }
        return states;
    }
}
