package dev.outcry.spring;

import static dev.outcry.spring.Application.LOT;
import static dev.outcry.spring.Application.TERMS;
import static dev.outcry.spring.Application.bid;
import static dev.outcry.spring.Scratch.Server.POSTGRES;
import static dev.outcry.testkit.contract.Races.atOnce;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;

import com.zaxxer.hikari.HikariDataSource;
import dev.outcry.AuctionId;
import dev.outcry.BidResult;
import dev.outcry.house.AuctionHouse;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.BidRepository;
import java.util.List;
import java.util.concurrent.Phaser;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

class StoreChoiceTest {
    @ParameterizedTest
    @EnumSource
    void bidsFromTransactionsThatHoldTheHostsWholePoolGoThrough(Scratch.Server server) {
        try (Scratch database = new Scratch(server);
                var context = Application.on(database)
                        .with("outcry.migrate=true", "spring.datasource.hikari.maximum-pool-size=3")
                        .with(Checkout.class)
                        .start()) {
            Phaser allHoldConnections = new Phaser(3);

            List<BidResult> results = atOnce(
                    3,
                    caller -> context.getBean(Checkout.class).bidOn(AuctionId.of("lot" + caller), allHoldConnections));

            assertThat(results).hasSize(3).hasOnlyElementsOfType(BidResult.Accepted.class);
            assertThat(database.sql()
                            .queryForObject("SELECT COUNT(*) FROM " + database.prefix() + "auctions", Long.class))
                    .isEqualTo(3);
        }
    }

    @Test
    void aBidOutlivesTheHostsRollbackEvenBehindATransactionAwareProxy() {
        try (Scratch database = new Scratch(POSTGRES);
                HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(database.url());
            try (var context = Application.on(database)
                    .with("outcry.migrate=true")
                    .with(DataSource.class, new TransactionAwareDataSourceProxy(pool))
                    .start()) {
                AuctionHouse house = context.getBean(AuctionHouse.class);

                context.getBean(TransactionTemplate.class).executeWithoutResult(transaction -> {
                    house.create(LOT, TERMS);
                    bid(house, LOT, "ann");
                    house.events().subscribe("orders", event -> {}).close();
                    transaction.setRollbackOnly();
                });

                assertThat(house.view(LOT).orElseThrow().bidCount()).isEqualTo(1);
                assertThat(house.events().subscribers()).containsExactly("orders");
            }
        }
    }

    @Test
    void thePoolsOwnSchemaIsHonouredByAPoolThatClosesWithTheApplication() {
        try (Scratch database = new Scratch(POSTGRES)) {
            HikariDataSource copy;
            try (var context = new Application()
                    .with(
                            "spring.datasource.url=" + database.urlWithoutSchema(),
                            "spring.datasource.hikari.schema=" + database.schema(),
                            "outcry.table-prefix=" + database.schema(),
                            "outcry.migrate=true")
                    .start()) {
                copy = context.getBean(OpenStore.class).pool().orElseThrow();
                assertThat(copy).isNotSameAs(context.getBean(DataSource.class));
            }

            assertThat(database.tables()).contains(database.schema() + "auctions");
            assertThat(copy.isClosed()).isTrue();
        }
    }

    @Test
    void aDataSourceThatIsNotHikariLendsItsLogin() {
        try (Scratch database = new Scratch(POSTGRES)) {
            new Application()
                    .with("outcry.migrate=true")
                    .with(DataSource.class, new DriverManagerDataSource(database.url()))
                    .start()
                    .close();

            assertThat(database.tables()).contains("outcry_auctions");
        }
    }

    @Test
    void outcrysOwnUrlWinsOverTheDataSource() {
        try (Scratch shop = new Scratch(POSTGRES);
                Scratch auctions = new Scratch(POSTGRES)) {
            Application.on(shop)
                    .with("outcry.datasource.url=" + auctions.url(), "outcry.migrate=true")
                    .start()
                    .close();

            assertThat(shop.tables()).isEmpty();
            assertThat(auctions.tables()).contains("outcry_auctions");
        }
    }

    @Test
    void tablesAreNeverCreatedUnasked() {
        try (Scratch database = new Scratch(POSTGRES)) {
            assertThatException().isThrownBy(Application.on(database)::start).withMessageContaining("missing");
            assertThat(database.tables()).isEmpty();
        }
    }

    @Test
    void theHouseStartsAfterTheHostsMigrations() {
        try (Scratch database = new Scratch(POSTGRES);
                var context = Application.on(database)
                        .with(
                                "spring.flyway.enabled=true",
                                "spring.flyway.locations=classpath:dev/outcry/postgres/schema")
                        .with(Checkout.class)
                        .start()) {
            assertThat(context.getBean(Checkout.class).bidOn(LOT, new Phaser(1)))
                    .isInstanceOf(BidResult.Accepted.class);
        }
    }

    @Test
    void withNoDataSourceTheStartFailsSayingWhatToSet() {
        assertThatException()
                .isThrownBy(Application.withoutDataSource()::start)
                .withMessageContainingAll("no DataSource", "outcry.store=memory");
    }

    @Test
    void anUnsupportedUrlIsRefusedWithoutBeingRepeated() {
        assertThatException()
                .isThrownBy(
                        Application.withoutDataSource().with("outcry.datasource.url=jdbc:h2:mem:x;PASSWORD=hush")
                                ::start)
                .withMessageContaining("no store for outcry.datasource.url")
                .withMessageNotContaining("hush");
    }

    @Test
    void memoryIsUsedWhenAskedFor() {
        try (var context = Application.inMemory().start()) {
            assertThat(context.getBean(BidRepository.class)).isInstanceOf(InMemoryBidRepository.class);
        }
    }

    static class Checkout {
        private final AuctionHouse house;

        Checkout(AuctionHouse house) {
            this.house = house;
        }

        @Transactional
        public BidResult bidOn(AuctionId lot, Phaser together) {
            together.arriveAndAwaitAdvance();
            house.create(lot, TERMS);
            BidResult result = bid(house, lot, "ann");
            together.arriveAndAwaitAdvance();
            return result;
        }
    }
}
