package dev.outcry.redis;

import dev.outcry.jdbc.contract.Server;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;

/** The server that the environment names. */
final class Redis {
    private static RedissonClient shared;

    private Redis() {}

    static URI url() {
        return URI.create(Server.urlFrom("OUTCRY_REDIS_URL", "Redis"));
    }

    /** Returns one client for all tests, since a client is slow to start. */
    static synchronized RedissonClient client() {
        if (shared == null) {
            shared = connect(url());
        }
        return shared;
    }

    static RedissonClient connect(URI url) {
        Config config = new Config();
        config.useSingleServer().setAddress(url.toString()).setConnectionMinimumIdleSize(1);
        return Redisson.create(config);
    }

    /** Returns a fresh namespace, with times so long that a slow machine cannot pass for an outage. */
    static RedisLockOptions options() {
        return new RedisLockOptions("test-" + UUID.randomUUID(), Duration.ofMinutes(5), Duration.ofMinutes(1));
    }

    /** Returns a provider whose leases run out as if its process had frozen. */
    static RedisLockProvider withoutRenewal(RedisLockOptions options) {
        RedisLockProvider provider = RedisLockProvider.create(client(), options);
        provider.close();
        return provider;
    }
}
