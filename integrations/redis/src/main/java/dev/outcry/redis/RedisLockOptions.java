package dev.outcry.redis;

import java.time.Duration;
import java.util.regex.Pattern;

/**
 * The settings of a {@link RedisLockProvider}. Start from {@link #defaults}. Immutable.
 *
 * @param namespace what every key's name starts with: the same for all houses on one set of tables
 * @param lease how long a lock outlives a process that died or froze; keep it well under the house's patience
 * @param timeout how long to wait for an answer from Redis before going on without locks
 */
public record RedisLockOptions(String namespace, Duration lease, Duration timeout) {
    private static final Pattern NAMESPACE = Pattern.compile("[A-Za-z0-9_.:-]{1,64}");

    public RedisLockOptions {
        if (namespace == null || !NAMESPACE.matcher(namespace).matches()) {
            throw new IllegalArgumentException("namespace must be 1 to 64 ASCII letters, digits or any of _.:-");
        }
        requireSetting("lease", lease);
        requireSetting("timeout", timeout);
    }

    /** Returns the namespace {@code outcry}, a lease of 3 s and a timeout of 500 ms. */
    public static RedisLockOptions defaults() {
        return new RedisLockOptions("outcry", Duration.ofSeconds(3), Duration.ofMillis(500));
    }

    public RedisLockOptions withNamespace(String name) {
        return new RedisLockOptions(name, lease, timeout);
    }

    public RedisLockOptions withLease(Duration length) {
        return new RedisLockOptions(namespace, length, timeout);
    }

    public RedisLockOptions withTimeout(Duration wait) {
        return new RedisLockOptions(namespace, lease, wait);
    }

    private static void requireSetting(String field, Duration value) {
        if (value == null || value.compareTo(Duration.ofMillis(1)) < 0 || value.compareTo(Duration.ofDays(1)) > 0) {
            throw new IllegalArgumentException(field + " must be from a millisecond to a day");
        }
    }
}
