package dev.outcry.internal.fraud;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.AuctionId;
import dev.outcry.BidContext;
import dev.outcry.fraud.Trace;
import dev.outcry.spi.ReadSet;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.SecretKey;

/**
 * Turns contexts into traces. The auction's id goes into each hash, so that the stored rows cannot be used to follow
 * somebody from one auction to the next. Thread-safe.
 */
public record Fingerprints(Optional<SecretKey> secret, Duration lifetime) {
    public static final String ALGORITHM = "HmacSHA256";

    private static final int HASH_BYTES = 18;
    private static final int IPV6_NETWORK_BYTES = 8;

    /** Returns nothing if nothing of the context may be kept. */
    Optional<Trace> of(ReadSet.Paddle paddle, BidContext context, Instant at) {
        AuctionId auction = paddle.auction();
        Optional<String> network = context.address().flatMap(address -> hash(auction, "network", networkOf(address)));
        Optional<String> device = context.agent()
                .filter(agent -> !agent.isBlank())
                .flatMap(agent -> hash(auction, "device", agent.getBytes(UTF_8)));
        Optional<Duration> age = context.accountAge().map(exact -> Duration.ofSeconds(exact.toSeconds()));
        return network.isEmpty() && device.isEmpty() && age.isEmpty()
                ? Optional.empty()
                : Optional.of(new Trace(auction, paddle.number(), network, device, age, at.plus(lifetime)));
    }

    /** Java's {@code getByAddress} reads an IPv4-mapped address as IPv4. Left as IPv6, all would share one /64. */
    private static byte[] networkOf(InetAddress address) {
        try {
            byte[] bytes = InetAddress.getByAddress(address.getAddress()).getAddress();
            return Arrays.copyOf(bytes, Math.min(bytes.length, IPV6_NETWORK_BYTES));
        } catch (UnknownHostException impossible) {
            throw new IllegalStateException("An address has 4 or 16 bytes", impossible);
        }
    }

    private Optional<String> hash(AuctionId auction, String kind, byte[] value) {
        return secret.map(key -> {
            try {
                Mac mac = Mac.getInstance(ALGORITHM);
                mac.init(key);
                // No id holds a NUL, so the parts cannot run into each other.
                mac.update((auction.value() + '\0' + kind + '\0').getBytes(UTF_8));
                return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(mac.doFinal(value), HASH_BYTES));
            } catch (GeneralSecurityException impossible) {
                throw new IllegalStateException("Every Java platform has " + ALGORITHM, impossible);
            }
        });
    }

    @Override
    public String toString() {
        return "Fingerprints[hidden]";
    }
}
