package dev.outcry.spring;

import static dev.outcry.spring.Application.LOT;
import static dev.outcry.spring.Application.OPERATOR;
import static dev.outcry.spring.Application.TERMS;
import static dev.outcry.spring.Application.bid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.outcry.AuctionView;
import dev.outcry.events.Event;
import dev.outcry.house.AuctionHouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.transaction.support.TransactionTemplate;

/** The manual's recipes, {@link Products} and {@link Orders}. */
class RecipesTest {
    private final Scratch database = new Scratch(Scratch.Server.POSTGRES);

    @BeforeEach
    void createTheHostsTables() {
        database.sql().execute("CREATE TABLE products (id TEXT PRIMARY KEY, start_cents BIGINT, has_auction BOOLEAN)");
        database.sql()
                .execute("CREATE TABLE orders (auction_id TEXT, sale BIGINT, buyer TEXT, cents BIGINT,"
                        + " PRIMARY KEY (auction_id, sale))");
    }

    @AfterEach
    void dropTheTables() {
        database.close();
    }

    @Test
    void aProductGetsItsAuctionAtItsCommitAndNoneAfterARollback() {
        try (var context = start(Products.class)) {
            AuctionHouse house = context.getBean(AuctionHouse.class);
            Products products = context.getBean(Products.class);

            context.getBean(TransactionTemplate.class).executeWithoutResult(transaction -> {
                products.list(LOT.value(), 1_000);
                transaction.setRollbackOnly();
            });
            products.createMissingAuctions();
            assertThat(house.view(LOT)).isEmpty();

            products.list(LOT.value(), 1_000);
            AuctionView created = house.view(LOT).orElseThrow();
            products.createMissingAuctions();
            assertThat(house.view(LOT).orElseThrow().endsAt()).isEqualTo(created.endsAt());
        }
    }

    @Test
    void aProductWhoseHouseDiedBeforeItsAuctionGetsItFromTheNextProcess() {
        try (var dying = start(Products.class)) {
            dying.getBean(AuctionHouse.class).close();
            dying.getBean(Products.class).list(LOT.value(), 1_000);
        }
        try (var context = start(Products.class)) {
            AuctionHouse house = context.getBean(AuctionHouse.class);
            assertThat(house.view(LOT)).isEmpty();

            context.getBean(Products.class).createMissingAuctions();

            assertThat(house.view(LOT)).isPresent();
            assertThat(database.sql().queryForList("SELECT has_auction FROM products", Boolean.class))
                    .containsExactly(true);
        }
    }

    @Test
    void aSaleThatIsDeliveredAgainMakesOneOrder() {
        AtomicInteger deliveries = new AtomicInteger();
        try (var context = start(Orders.class)) {
            AuctionHouse house = context.getBean(AuctionHouse.class);
            Orders orders = context.getBean(Orders.class);
            house.events().subscribe("dies-after-its-commit", event -> {
                orders.handle(event);
                if (event instanceof Event.Sold && deliveries.incrementAndGet() == 1) {
                    throw new IllegalStateException("Lost before the acknowledgement");
                }
            });
            house.create(LOT, TERMS);
            bid(house, LOT, "ann");

            house.admin().endNow(LOT, OPERATOR, "test");

            await().until(() -> deliveries.get() == 2);
            assertThat(house.events().subscribers()).contains("orders");
            assertThat(database.sql().queryForList("SELECT buyer || ' ' || cents FROM orders", String.class))
                    .containsExactly("ann 2000");
        }
    }

    @Test
    void theManualShowsTheseVeryClasses() throws IOException {
        String manual = Files.readString(Path.of("../../docs/spring-boot.md"));
        for (String recipe : new String[] {"Products", "Orders"}) {
            String source = Files.readString(
                    Path.of("../spring-boot-starter/src/test/java/dev/outcry/spring", recipe + ".java"));
            assertThat(manual).contains(source.substring(source.indexOf("@Service")));
        }
    }

    private ConfigurableApplicationContext start(Class<?> recipe) {
        return Application.on(database).with("outcry.migrate=true").with(recipe).start();
    }
}
