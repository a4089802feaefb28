package dev.outcry.jdbc.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.atOnce;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Status;
import dev.outcry.StoreException;
import dev.outcry.house.AuctionHouse;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Migrations, the check at start, and table prefixes. Each test begins with no tables. */
public abstract class SchemaContract {
    private static final AuctionId LOT = AuctionId.of("lot");

    private final Server server;

    protected SchemaContract(Server server) {
        this.server = server;
    }

    @Test
    void aMissingSchemaFailsAtStartSayingWhatToDoAndIsNotCreated() {
        try (Tables tables = new Tables(server);
                JdbcBidRepository repository = server.connect(tables.options())) {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> AuctionHouse.builder(repository).build())
                    .withMessageContainingAll("missing", tables.options().tablePrefix(), "migrate()");
            assertThat(tables.names("TABLE")).isEmpty();
        }
    }

    @Test
    void manyProcessesCanMigrateAtOnce() {
        try (Tables tables = new Tables(server)) {
            List<AuctionView> created = atOnce(6, process -> {
                try (JdbcBidRepository repository =
                        server.connect(tables.options().withPoolSize(2))) {
                    repository.migrate();
                    return create(repository, "10");
                }
            });

            assertThat(created)
                    .extracting(AuctionView::endsAt)
                    .containsOnly(created.get(0).endsAt());
        }
    }

    @Test
    void aMigrationThatWasCutShortRunsAgainAndKeepsTheData() {
        try (Tables tables = new Tables(server);
                JdbcBidRepository repository = migrated(tables)) {
            AuctionView first = create(repository, "10");
            tables.execute("DELETE FROM outcry_schema_versions");

            repository.migrate();

            assertThat(create(repository, "10").endsAt()).isEqualTo(first.endsAt());
        }
    }

    @Test
    void aNewerSchemaIsUsedUntilItSaysThatThisLibraryIsTooOld() {
        try (Tables tables = new Tables(server);
                JdbcBidRepository repository = migrated(tables)) {
            tables.execute("INSERT INTO outcry_schema_versions VALUES (900, 1)");
            repository.migrate();
            assertThat(create(repository, "10").status()).isEqualTo(Status.LIVE);

            tables.execute("INSERT INTO outcry_schema_versions VALUES (901, 900)");

            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> AuctionHouse.builder(repository).build())
                    .withMessageContainingAll("901", "Upgrade the library");
            assertThatExceptionOfType(StoreException.class).isThrownBy(repository::migrate);
        }
    }

    @Test
    void twoPrefixesShareNeitherAuctionsNorLocks() {
        SortedSet<Key> key = new TreeSet<>(Set.of(new Key.Auction(LOT)));
        try (Tables oneTables = new Tables(server);
                Tables otherTables = new Tables(server);
                JdbcBidRepository one = migrated(oneTables);
                JdbcBidRepository other = migrated(otherTables)) {
            create(one, "10");

            try (Session session = one.open();
                    LockProvider.Held held = one.locks().lock(session, key, Duration.ZERO)) {
                assertThat(held.keys()).isEqualTo(key);
                assertThat(create(other, "20").startPrice()).isEqualTo(usd("20"));
            }
        }
    }

    private JdbcBidRepository migrated(Tables tables) {
        JdbcBidRepository repository = server.connect(tables.options());
        repository.migrate();
        return repository;
    }

    private static AuctionView create(BidRepository repository, String startPrice) {
        try (AuctionHouse house = AuctionHouse.builder(repository).build()) {
            return house.create(LOT, proxy(startPrice).build());
        }
    }
}
