package dev.outcry.micrometer;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.StoreException;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.HouseBuilder;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import dev.outcry.testkit.SettableClock;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MicrometerMetricsTest {
    private static final AuctionId LOT = AuctionId.of("lot");
    private static final Terms TERMS =
            Terms.standard(Money.of("10", "USD")).runsFor(Duration.ofHours(1)).build();

    private final SettableClock clock = SettableClock.at(Instant.parse("2030-01-01T00:00:00Z"));
    private final BidRepository repository = InMemoryBidRepository.create(clock);
    private final MeterRegistry registry = new SimpleMeterRegistry();
    private final HouseBuilder measured = AuctionHouse.builder(repository)
            .withoutCloser()
            .metrics(MicrometerMetrics.create(registry, Tag.of("house", "main")));

    @Test
    void bidsAreCountedByResultAndNoTagHoldsAnId() {
        try (AuctionHouse house = measured.build()) {
            house.create(LOT, TERMS);
            List.of(bid("ann", 20), bid("ann", 20), bid("bob", 5), bid("cat", 6))
                    .forEach(house::place);
        }

        assertThat(List.of(bids("accepted"), bids("replayed"), bids("too_low"))).containsExactly(1L, 1L, 2L);
        assertThat(registry.getMeters())
                .flatMap(meter -> meter.getId().getTags())
                .extracting(Tag::getValue)
                .containsOnly("main", "accepted", "replayed", "too_low");
    }

    @Test
    void aHeldLockShowsAsQueueDepthThenAsAWaitAndOneLargeBatch() {
        try (AuctionHouse house = measured.build()) {
            house.create(LOT, TERMS);
            List<CompletableFuture<BidResult>> answers;
            try (Session session = repository.open();
                    LockProvider.Held held = repository
                            .locks()
                            .lock(session, new TreeSet<>(Set.of(new Key.Auction(LOT))), Duration.ofSeconds(10))) {
                assertThat(held.keys()).isNotEmpty();
                answers = IntStream.range(0, 5)
                        .mapToObj(bidder -> house.placeAsync(bid("bidder" + bidder, 20)))
                        .toList();
                await().until(() -> registry.get("outcry.queue.depth").gauge().value() == 5);
                await().until(() -> registry.get("outcry.lock.wait").timer().count() > 0);
            }
            answers.forEach(CompletableFuture::join);
        }

        assertThat(registry.get("outcry.batch.size").summary().max()).isEqualTo(5);
        assertThat(registry.get("outcry.queue.depth").gauge().value()).isZero();
    }

    @Test
    void theClosersLagIsHowFarTheOldestDeadlineIsOverdue() {
        AtomicBoolean stuck = new AtomicBoolean();
        LockProvider locks = (session, keys, wait) -> {
            if (stuck.get()) {
                throw new StoreException("The locks are out of order", false);
            }
            return LockProvider.optimistic().lock(session, keys, wait);
        };
        try (AuctionHouse house = measured.locks(locks).build()) {
            house.create(LOT, TERMS);
            stuck.set(true);
            clock.advance(Duration.ofHours(1).plusSeconds(3));
            house.runDue();
            await().until(() -> closerLag() == 3);

            stuck.set(false);
            house.runDue();
        }

        assertThat(closerLag()).isZero();
    }

    @Test
    void aSubscribersFailuresAreCountedAndItsLagRunsFromTheCommit() {
        AtomicBoolean failed = new AtomicBoolean();
        try (AuctionHouse house = measured.build()) {
            house.events().subscribe("orders", event -> {}).close();
            house.create(LOT, TERMS);
            clock.advance(Duration.ofMinutes(10));
            house.place(bid("ann", 20));

            house.events().subscribe("orders", event -> {
                if (!failed.getAndSet(true)) {
                    throw new IllegalStateException("Once");
                }
            });
            await().until(() -> {
                clock.advance(Duration.ofSeconds(1));
                return registry.find("outcry.delivery.lag").timer() != null;
            });
        }

        assertThat(registry.get("outcry.delivery.lag")
                        .tag("subscriber", "orders")
                        .timer()
                        .max(SECONDS))
                .isGreaterThanOrEqualTo(600);
        assertThat(registry.get("outcry.delivery.failures").counter().count()).isEqualTo(1);
    }

    @Test
    void aRegistryThatThrowsBreaksNeitherBidsNorLaterMeasurements() {
        registry.config().onMeterAdded(meter -> {
            if ("accepted".equals(meter.getId().getTag("result"))) {
                throw new IllegalStateException("Broken");
            }
        });
        try (AuctionHouse house = measured.build()) {
            house.create(LOT, TERMS);

            assertThat(house.place(bid("ann", 20))).isInstanceOf(BidResult.Accepted.class);
            house.place(bid("bob", 5));
        }

        assertThat(bids("too_low")).isEqualTo(1);
    }

    @Test
    void aRegistryThatHangsHoldsUpNoBidAndWhatItMissesIsCounted() {
        CompletableFuture<Void> hanging = new CompletableFuture<>();
        CompletableFuture<Void> released = new CompletableFuture<>();
        registry.config().onMeterAdded(meter -> {
            hanging.complete(null);
            released.join();
        });
        try (AuctionHouse house =
                measured.queueCapacity(200_000).patience(Duration.ofMinutes(1)).build()) {
            house.create(LOT, TERMS);
            house.place(bid("ann", 20));
            hanging.join();

            List<CompletableFuture<BidResult>> answers = IntStream.range(0, 51_000)
                    .mapToObj(copy -> house.placeAsync(bid("bob", 5)))
                    .toList();
            answers.forEach(CompletableFuture::join);
            released.complete(null);
        }

        assertThat(registry.get("outcry.measurements.dropped").counter().count())
                .isGreaterThanOrEqualTo(1_000);
    }

    private long bids(String result) {
        return registry.get("outcry.bids").tag("result", result).timer().count();
    }

    private double closerLag() {
        return registry.get("outcry.closer.lag").timeGauge().value(SECONDS);
    }

    private static Bid bid(String bidder, int dollars) {
        return Bid.of(LOT, UserId.of(bidder), Money.ofMinor(dollars * 100L, "USD"), RequestId.of("request"));
    }
}
