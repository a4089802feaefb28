package dev.outcry.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.spi.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.redisson.api.RScript;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;

/**
 * What is kept in Redis: for each locked key a string that names its owner, and expires. Every call is one script for
 * any number of keys, is safe for the client to send twice, and fails only through its future. Thread-safe.
 *
 * <p>Redisson's own locks cost a round trip for each key, and a batch has up to a thousand.
 */
final class Leases {
    /** How long a waiter keeps its place without asking again. */
    static final Duration PLACE = Duration.ofMillis(100);

    /**
     * The keys come in pairs: a lock, and who is next for it. Without that place, a process that locks a busy auction
     * again as soon as it has let go would starve every other.
     */
    private static final String TAKE = """
            local owner, lease, place = ARGV[1], ARGV[2], ARGV[3]
            local taken = {}
            for i = 1, #KEYS, 2 do
              local holder, waiter = unpack(redis.call('mget', KEYS[i], KEYS[i + 1]))
              local myTurn = not waiter or waiter == owner
              if holder == owner or (myTurn and not holder) then
                redis.call('set', KEYS[i], owner, 'px', lease)
                if waiter == owner then redis.call('del', KEYS[i + 1]) end
                taken[#taken + 1] = (i - 1) / 2
              elseif myTurn and place ~= '0' then
                redis.call('set', KEYS[i + 1], owner, 'px', place)
              end
            end
            return taken
            """;

    /** A lease that has run out may be somebody else's by now. One that is given no time is deleted. */
    private static final String EXPIRE = """
            for _, key in ipairs(KEYS) do
              if redis.call('get', key) == ARGV[1] then redis.call('pexpire', key, ARGV[2]) end
            end
            return {}
            """;

    private static final int HASH_BYTES = 16;

    private final RScript scripts;
    private final RedisLockOptions options;

    Leases(RedissonClient redisson, RedisLockOptions options) {
        this.scripts = redisson.getScript(StringCodec.INSTANCE);
        this.options = options;
    }

    /** Takes the keys that are free. If the owner is waiting, it becomes next for the others, unless somebody is. */
    CompletableFuture<Set<Key>> take(String owner, List<Key> keys, boolean waiting) {
        Stream<String> pairs = keys.stream().map(this::nameOf).flatMap(name -> Stream.of(name, name + ":next"));
        return run(TAKE, pairs, owner, options.lease().toMillis(), waiting ? PLACE.toMillis() : 0)
                .thenApply(taken ->
                        taken.stream().map(index -> keys.get(index.intValue())).collect(Collectors.toSet()));
    }

    CompletableFuture<?> renew(String owner, Collection<Key> keys) {
        return run(
                EXPIRE, keys.stream().map(this::nameOf), owner, options.lease().toMillis());
    }

    CompletableFuture<?> release(String owner, Collection<Key> keys) {
        return run(EXPIRE, keys.stream().map(this::nameOf), owner, 0);
    }

    /** Writes as a lock does, since a server that is full or read-only still answers a ping. */
    CompletableFuture<?> probe() {
        return run("redis.call('set', KEYS[1], '', 'px', 1) return {}", Stream.of(prefix() + "probe"));
    }

    private CompletableFuture<List<Long>> run(String script, Stream<String> names, Object... arguments) {
        List<Object> keys = List.copyOf(names.toList());
        try {
            return scripts.<List<Long>>evalAsync(
                            prefix(), RScript.Mode.READ_WRITE, script, RScript.ReturnType.LIST, keys, arguments)
                    .toCompletableFuture();
        } catch (RuntimeException refused) {
            return CompletableFuture.failedFuture(refused);
        }
    }

    /** The braces keep a namespace in one slot of a Redis Cluster, as a script's keys must be. */
    private String prefix() {
        return "{" + options.namespace() + "}:";
    }

    private String nameOf(Key key) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(key.name().getBytes(UTF_8));
            return prefix() + HexFormat.of().formatHex(hash, 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java platform has SHA-256", impossible);
        }
    }
}
