package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Award;
import dev.outcry.events.Event;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.house.AuctionHouse;
import dev.outcry.testkit.contract.Prerequisite;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The whole site, robots included, as {@code scripts/marketplace JDBC_URL} starts it. */
class OnADatabaseTest {
    private static final AuctionId CHAIR = AuctionId.of("chair-1");

    @ParameterizedTest
    @ValueSource(strings = {"OUTCRY_POSTGRES_URL", "OUTCRY_MYSQL_URL"})
    void aRobotsWinBecomesOneOrder(String variable) {
        String server = Prerequisite.require(
                System.getenv(variable), "the marketplace on a database", "set " + variable + ", or run scripts/test");
        JdbcClient admin = JdbcClient.create(new DriverManagerDataSource(server));
        String database = "shop_" + UUID.randomUUID().toString().replace("-", "");
        String url = server.replaceFirst("(//[^/]+/)[^?]*", "$1" + database);

        admin.sql("CREATE DATABASE " + database).update();
        try (ConfigurableApplicationContext site = SpringApplication.run(
                Marketplace.class, "--server.port=0", "--outcry.store=database", "--spring.datasource.url=" + url)) {
            AuctionHouse house = site.getBean(AuctionHouse.class);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> house.view(CHAIR).flatMap(AuctionView::price).isPresent());

            house.admin().endNow(CHAIR, DemoSignIn.OPERATOR, "a robot leads").orThrow();

            Award sale = house.admin().inspect(CHAIR).orElseThrow().awards().get(0);
            Orders orders = site.getBean(Orders.class);
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(orders.latestOf(sale.winner()))
                            .extracting(Orders.Order::price)
                            .containsExactly(sale.price()));

            // Each database reports a duplicate key in its own way.
            CompletableFuture<Event> repeated = new CompletableFuture<>();
            house.events().subscribe("again", SubscriberOptions.defaults().fromTheBeginning(), event -> {
                orders.handle(event);
                if (event instanceof Event.Sold) {
                    repeated.complete(event);
                }
            });
            assertThat(repeated).succeedsWithin(Duration.ofMinutes(1));
            assertThat(orders.latest()).hasSize(1);
        } finally {
            admin.sql("DROP DATABASE " + database).update();
        }
    }
}
