package dev.outcry.spring;

import static dev.outcry.spring.Application.LOT;
import static dev.outcry.spring.Application.TERMS;
import static dev.outcry.spring.Application.bid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.BidResult;
import dev.outcry.events.EventType;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.BidGuard;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.SpringBootVersion;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;

class HostBeansTest {
    @Test
    void theseTestsRunOnTheBootThatTheBuildNames() {
        assertThat(SpringBootVersion.getVersion()).isEqualTo(System.getProperty("boot.version"));
    }

    @Test
    void theHostsOwnRepositoryIsUsed() {
        BidRepository repository = InMemoryBidRepository.create();
        try (var context = Application.withoutDataSource()
                        .with(BidRepository.class, repository)
                        .start();
                AuctionHouse other = AuctionHouse.builder(repository).build()) {
            context.getBean(AuctionHouse.class).create(LOT, TERMS);

            assertThat(other.view(LOT)).isPresent();
        }
    }

    @Test
    void theHostsOwnHouseNeedsNoStoreAndStillGetsTheSubscribers() {
        AuctionHouse house =
                AuctionHouse.builder(InMemoryBidRepository.create()).build();
        try (var context = Application.withoutDataSource()
                .with(AuctionHouse.class, house)
                .with(AuctionSubscriber.class, AuctionSubscriber.of("orders", event -> {}))
                .start()) {
            assertThat(context.getBean(AuctionHouse.class)).isSameAs(house);
            assertThat(house.events().subscribers()).containsExactly("orders");
        }
    }

    @Test
    void theHostsLocksAreUsed() {
        List<Key> locked = new CopyOnWriteArrayList<>();
        LockProvider locks = (session, keys, wait) -> {
            locked.addAll(keys);
            return LockProvider.optimistic().lock(session, keys, wait);
        };
        try (var context =
                Application.inMemory().with(LockProvider.class, locks).start()) {
            context.getBean(AuctionHouse.class).create(LOT, TERMS);

            assertThat(locked).contains(new Key.Auction(LOT));
        }
    }

    @Test
    void guardsRunInTheirOrderThenACustomizersAndMayInjectTheHouse() {
        try (var context = Application.inMemory().with(Guards.class).start()) {
            AuctionHouse house = context.getBean(AuctionHouse.class);
            AuctionId other = AuctionId.of("other");
            house.create(LOT, TERMS);
            house.create(other, TERMS);
            bid(house, other, "cat");

            assertThat(List.of(bid(house, other, "bob"), bid(house, LOT, "bob"), bid(house, LOT, "ann")))
                    .extracting(result -> ((BidResult.Refused) result).code().orElseThrow())
                    .containsExactly("taken", "bob", "notCat");
        }
    }

    @Test
    void aBadSettingFailsTheStartByName() {
        assertThatException()
                .isThrownBy(Application.inMemory().with("outcry.writers=0")::start)
                .withMessageContaining("writers must");
    }

    @Test
    void aSubscriberCarriesOnWhereItWasAfterTheContextIsStoppedAndStarted() {
        List<EventType> heard = new CopyOnWriteArrayList<>();
        try (var context = Application.inMemory()
                .with(AuctionSubscriber.class, AuctionSubscriber.of("audit", event -> heard.add(event.type())))
                .start()) {
            context.stop();
            context.getBean(AuctionHouse.class).create(LOT, TERMS);
            context.start();

            await().untilAsserted(() -> assertThat(heard).startsWith(EventType.CREATED));
        }
    }

    @Test
    void shutdownWaitsForAHandlerBeforeAnyBeanIsDestroyedAndThenClosesTheHouse() throws InterruptedException {
        List<String> steps = new CopyOnWriteArrayList<>();
        CountDownLatch entered = new CountDownLatch(1);
        CountDownLatch mayFinish = new CountDownLatch(1);
        var context = Application.inMemory()
                .with(DisposableBean.class, () -> steps.add("destroyed"))
                .with(AuctionSubscriber.class, AuctionSubscriber.of("slow", event -> {
                    entered.countDown();
                    mayFinish.await();
                    steps.add("handled");
                }))
                .start();
        AuctionHouse house = context.getBean(AuctionHouse.class);
        house.create(LOT, TERMS);
        entered.await();

        Thread shutdown = new Thread(context::close);
        shutdown.start();
        await().until(() -> shutdown.getState() == Thread.State.TIMED_WAITING);
        assertThat(steps).isEmpty();
        mayFinish.countDown();
        shutdown.join();

        assertThat(steps).startsWith("handled").endsWith("destroyed");
        assertThatIllegalStateException().isThrownBy(() -> bid(house, LOT, "ann"));
    }

    static class Guards {
        @Bean
        @Order(2)
        BidGuard notBob() {
            return bid -> Optional.of(bid.bidder().value()).filter("bob"::equals);
        }

        @Bean
        @Order(1)
        BidGuard onlyOneBid(AuctionHouse house) {
            return bid -> house.view(bid.auction()).flatMap(AuctionView::price).map(price -> "taken");
        }

        @Bean
        HouseCustomizer nobody() {
            return house -> house.guard(bid ->
                    Optional.of("notCat").filter(code -> !bid.bidder().value().equals("cat")));
        }
    }
}
