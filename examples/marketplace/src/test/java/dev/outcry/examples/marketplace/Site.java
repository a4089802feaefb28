package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Mishap;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.BidRepository;
import dev.outcry.spring.HouseCustomizer;
import dev.outcry.testkit.SettableClock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** The marketplace on a free loopback port, without its robots and on a clock that the tests move. */
final class Site {
    /** Years away from any browser's clock, which the pages must not count down from. */
    static final SettableClock CLOCK = SettableClock.at(Instant.parse("2001-02-03T12:00:00Z"));

    /** What is to go wrong with the next bids. */
    static final Queue<Mishap> MISHAPS = new ConcurrentLinkedQueue<>();

    // The tests share one, since it is slow to start. Spring closes it when the JVM ends.
    private static final ConfigurableApplicationContext APPLICATION = new SpringApplicationBuilder(Marketplace.class)
            .initializers((GenericApplicationContext beans) -> {
                beans.registerBean(BidRepository.class, () -> InMemoryBidRepository.create(CLOCK));
                beans.registerBean(
                        HouseCustomizer.class, () -> house -> house.mishaps(() -> Optional.ofNullable(MISHAPS.poll())));
            })
            .run("--server.port=0", "--marketplace.simulate=false");

    static final AuctionHouse HOUSE = bean(AuctionHouse.class);

    /** Starts well past the editions that the simulated seller lists. */
    private static final AtomicInteger EDITIONS = new AtomicInteger(100);

    private Site() {}

    static <T> T bean(Class<T> type) {
        return APPLICATION.getBean(type);
    }

    static String url(String path) {
        return "http://127.0.0.1:" + APPLICATION.getEnvironment().getProperty("local.server.port") + path;
    }

    static Money usd(String amount) {
        return Money.of(amount, "USD");
    }

    /** Returns terms from 10 dollars in steps of one, for half an hour. */
    static Terms.Builder terms(Function<Money, Terms.Builder> format) {
        return format.apply(usd("10")).increments(Increments.fixed(usd("1"))).runsFor(Duration.ofMinutes(30));
    }

    /** Returns a clock of ten units that falls from 100 dollars in steps of five. */
    static Terms.Builder clock(Duration interval) {
        return Terms.clock(usd("100"), usd("5"), interval).quantity(10).runsFor(Duration.ofMinutes(30));
    }

    /** Returns a tender from 1,000 dollars that the buyer awards. */
    static Terms.Builder tender() {
        return terms(Terms::rankOnly).startPrice(usd("1000")).buyerAwards();
    }

    static Estate listEstate() {
        Estate estate = new Estate(EDITIONS.incrementAndGet());
        bean(Catalogue.class).list(estate.notice(), estate.products(), estate.sale(UserId.of("demo-seller")));
        return estate;
    }

    static AuctionId list(Terms.Builder terms) {
        return list("A lamp", "Home", terms);
    }

    static AuctionId list(String title, String category, Terms.Builder terms) {
        Product product = new Product(UUID.randomUUID().toString(), title, title, category, "lamp");
        bean(Catalogue.class).list(product, terms.build());
        return product.auction();
    }

    static Reply call(String user, String method, String path, Object body) {
        return Reply.to(method, url("/api/" + path), body, "Demo-User", user).join();
    }

    static Reply get(String user, String path) {
        return call(user, "GET", path, null);
    }

    static CompletableFuture<Reply> send(AuctionId lot, String user, String amount, String key) {
        return send(lot, user, Map.of("amount", amount), key);
    }

    static CompletableFuture<Reply> send(AuctionId lot, String user, Map<String, ?> fields, String key) {
        Map<String, Object> form = new HashMap<>(fields);
        form.put("currency", "USD");
        return Reply.to("POST", url("/api/lots/" + lot + "/bids"), form, "Demo-User", user, "Idempotency-Key", key);
    }

    static Reply bid(AuctionId lot, String user, String amount) {
        return send(lot, user, amount, UUID.randomUUID().toString()).join();
    }

    /** Does one of the operator's actions to a lot, which must succeed. */
    static void act(AuctionId lot, String action, String user) {
        Reply reply =
                call("operator", "POST", "operator/lots/" + lot + "/" + action, Map.of("why", "a test", "user", user));
        assertThat(reply.status()).as("%s", reply).isEqualTo(200);
    }
}
