package dev.outcry.redis;

import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.redisson.api.RedissonClient;

/**
 * Locks in Redis, for any store. A batch takes all of its keys in one round trip, and releases them in another. Each is
 * a lease, renewed while it is held, so the locks of a process that dies or freezes come free by themselves. Ids reach
 * Redis only as hashes. Thread-safe: make one for each process.
 *
 * <p><b>Bidding goes on while Redis is down.</b> A lock only spares retries, so after an error or a timeout this provider
 * logs one warning and grants every key at once, as {@link LockProvider#optimistic} does, until a probe in the
 * background finds Redis working again. Busy auctions then cost more retries, and no bid is lost or misjudged. The same
 * holds when a lease expires under its holder or is lost in a restart, so Redis needs neither persistence nor a replica.
 *
 * <p>Mutual exclusion is therefore not promised. Do not guard anything of your own with these locks.
 */
public final class RedisLockProvider implements LockProvider, AutoCloseable {
    private static final long FIRST_PAUSE_NANOS = 200_000;
    private static final long LONGEST_PAUSE_NANOS = Leases.PLACE.toNanos() / 10;
    private static final long PROBE_MILLIS = 500;

    private final Leases leases;
    private final Breaker breaker;
    private final Set<Lease> held = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "outcry-redis");
        thread.setDaemon(true);
        return thread;
    });

    private RedisLockProvider(RedissonClient redisson, RedisLockOptions options) {
        this.leases = new Leases(redisson, options);
        this.breaker = new Breaker(options.timeout());
    }

    /** Starts a provider on the host's client, which stays the host's to shut down. */
    public static RedisLockProvider create(RedissonClient redisson) {
        return create(redisson, RedisLockOptions.defaults());
    }

    public static RedisLockProvider create(RedissonClient redisson, RedisLockOptions options) {
        if (redisson == null || options == null) {
            throw new IllegalArgumentException((redisson == null ? "redisson" : "options") + " is required");
        }
        RedisLockProvider provider = new RedisLockProvider(redisson, options);
        provider.every(options.lease().dividedBy(3), provider::renewAll);
        provider.every(Duration.ofMillis(PROBE_MILLIS), () -> provider.breaker.retry(provider.leases::probe));
        return provider;
    }

    /** Takes the keys that are free, and waits only while it has none of them. It does not throw if Redis is down. */
    @Override
    public Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        String owner = UUID.randomUUID().toString();
        List<Key> wanted = List.copyOf(keys);
        long deadline = System.nanoTime() + wait.toNanos();
        for (long pause = FIRST_PAUSE_NANOS; ; pause = Math.min(pause + pause / 4, LONGEST_PAUSE_NANOS)) {
            boolean waiting =
                    deadline - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted();
            Optional<Set<Key>> taken = breaker.call(() -> leases.take(owner, wanted, waiting));
            if (taken.isEmpty()) {
                // Redis may still grant what was asked. Nobody renews that, so it runs out.
                return LockProvider.optimistic().lock(session, keys, wait);
            }
            if (!taken.get().isEmpty() || !waiting) {
                Lease lease = new Lease(owner, taken.get());
                held.add(lease);
                return lease;
            }
            LockSupport.parkNanos(pause);
        }
    }

    /** Returns false while auctions go on without locks, for a health check. It asks Redis nothing. */
    public boolean isLocking() {
        return breaker.isAvailable();
    }

    /** Stops renewing leases. Close the houses first. */
    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void every(Duration period, Runnable task) {
        var unused = timer.scheduleWithFixedDelay(task, period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    private void renewAll() {
        held.forEach(Lease::renew);
    }

    private final class Lease implements Held {
        private final String owner;
        private final Set<Key> keys;

        Lease(String owner, Set<Key> keys) {
            this.owner = owner;
            this.keys = Set.copyOf(keys);
        }

        @Override
        public Set<Key> keys() {
            return keys;
        }

        void renew() {
            breaker.call(() -> leases.renew(owner, keys));
        }

        /** Waits for the release, or this process's next batch could overtake it and find its own lock in the way. */
        @Override
        public void close() {
            if (held.remove(this) && !keys.isEmpty()) {
                breaker.call(() -> leases.release(owner, keys));
            }
        }
    }
}
