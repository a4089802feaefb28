package dev.outcry.redis;

import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.LockProvider.Held;
import dev.outcry.spi.Session;
import dev.outcry.testkit.SettableClock;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.time.Duration;
import java.util.Currency;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;
import org.redisson.api.RedissonClient;
import org.redisson.api.options.KeysScanOptions;

class RedisLockProviderTest {
    private static final Key LOT = auction("lot");

    private final RedisLockOptions options = Redis.options();
    private final Session session = InMemoryBidRepository.create().open();
    private final LockProvider locks = Redis.withoutRenewal(options);

    @Test
    void aFullBatchGetsEveryKeyButTheHeldOneAndLeavesNothingBehind() {
        Key[] batch =
                IntStream.range(0, 1_000).mapToObj(i -> auction("lot-" + i)).toArray(Key[]::new);

        try (Held one = lock(locks, ZERO, batch[500]);
                Held rest = lock(locks, ZERO, batch)) {
            assertThat(rest.keys()).hasSize(999).doesNotContainAnyElementsOf(one.keys());
        }

        assertThat(storedNames()).isEmpty();
    }

    @Test
    void redisSeesNoId() {
        try (Held held = lock(locks, ZERO, LOT, new Key.Limit(UserId.of("ann"), Currency.getInstance("USD")))) {
            assertThat(storedNames())
                    .hasSameSizeAs(held.keys())
                    .allMatch(name -> name.matches("\\{" + options.namespace() + "}:[0-9a-f]{32}"));
        }
    }

    @Test
    void namespacesShareNoLock() {
        try (Held here = lock(locks, ZERO, LOT);
                Held there = lock(Redis.withoutRenewal(Redis.options()), ZERO, LOT)) {
            assertThat(there.keys()).isEqualTo(here.keys()).containsExactly(LOT);
        }
    }

    @Test
    void aWaitThatRunsOutGetsNothing() {
        try (Held holder = lock(locks, ZERO, LOT);
                Held waiter = lock(locks, ofMillis(20), LOT)) {
            assertThat(holder.keys()).containsExactly(LOT);
            assertThat(waiter.keys()).isEmpty();
        }
    }

    @Test
    void aWaiterGetsTheLockBeforeItsLastHolderCanTakeItAgain() {
        Held first = lock(locks, ZERO, LOT);
        CompletableFuture<Held> waiter = CompletableFuture.supplyAsync(() -> lock(locks, ofMinutes(1), LOT));
        eventually("the waiter is next", () -> storedNames().size() == 2);

        first.close();

        try (Held again = lock(locks, ZERO, LOT)) {
            assertThat(again.keys()).isEmpty();
        }
        try (Held second = answerTo(waiter)) {
            assertThat(second.keys()).containsExactly(LOT);
        }
    }

    @Test
    void aLeaseIsRenewedWhileItIsHeld() {
        try (RedisLockProvider renewing = RedisLockProvider.create(Redis.client(), options.withLease(ofMillis(1_500)));
                Held held = lock(renewing, ZERO, LOT)) {
            var lease = Redis.client().getBucket(storedNames().get(0));
            long firstEnd = lease.getExpireTime();

            eventually("the lease ends later", () -> lease.getExpireTime() > firstEnd);

            assertThat(lock(locks, ZERO, LOT).keys()).doesNotContainAnyElementsOf(held.keys());
        }
    }

    @Test
    void aFrozenHoldersLockComesFreeAndIsNoLongerItsToRelease() {
        Held frozen = lock(Redis.withoutRenewal(options.withLease(ofMillis(20))), ZERO, LOT);

        try (Held successor = lock(locks, ofMinutes(1), LOT)) {
            frozen.close();

            assertThat(successor.keys()).containsExactly(LOT);
            assertThat(lock(locks, ZERO, LOT).keys()).isEmpty();
        }
    }

    @Test
    void biddingGoesOnWhileRedisIsSilentAndLockingResumesAfterwards() throws Exception {
        try (Relay network = new Relay(Redis.url())) {
            RedissonClient client = Redis.connect(network.url());
            try (RedisLockProvider provider = RedisLockProvider.create(client, options.withTimeout(ofMillis(300)));
                    Saleroom room = roomWith(provider)) {
                List<AuctionHouse> houses = room.twoHouses();
                network.stall();

                Lot lot = room.create(sealed("1"));
                atOnce(50, i -> new Lot(houses.get(i % 2), lot.id()).accept("bidder" + i + " 5"));

                assertThat(lot.detail().acceptedBids()).isEqualTo(50);
                assertThat(provider.isLocking()).isFalse();
                network.resume();
                try (Held held = lock(locks, ZERO, LOT)) {
                    eventually(
                            "locks exclude again",
                            () -> !lock(provider, ZERO, LOT).keys().equals(held.keys()));
                }
            } finally {
                client.shutdown();
            }
        }
    }

    @Test
    void aClientThatWasShutDownFailsNeitherAReleaseNorALock() {
        RedissonClient client = Redis.connect(Redis.url());
        try (RedisLockProvider provider = RedisLockProvider.create(client, options)) {
            Held held = lock(provider, ZERO, LOT);
            client.shutdown();

            held.close();

            assertThat(lock(provider, ZERO, LOT).keys()).containsExactly(LOT);
        }
    }

    @ParameterizedTest
    @NullAndEmptySource
    @ValueSource(strings = {"a}b", "a b", "é"})
    void aNamespaceThatIsNoPlainNameIsRefused(String namespace) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> options.withNamespace(namespace))
                .withMessageStartingWith("namespace");
    }

    private Held lock(LockProvider provider, Duration wait, Key... keys) {
        return provider.lock(session, new TreeSet<>(List.of(keys)), wait);
    }

    private List<String> storedNames() {
        return Redis.client()
                .getKeys()
                .getKeysStream(KeysScanOptions.defaults()
                        .pattern("{" + options.namespace() + "}*")
                        .chunkSize(10_000))
                .toList();
    }

    private static Saleroom roomWith(LockProvider provider) {
        SettableClock clock = SettableClock.at(Saleroom.START);
        return new Saleroom(InMemoryBidRepository.create(clock), provider, clock);
    }

    private static Key auction(String id) {
        return new Key.Auction(AuctionId.of(id));
    }
}
