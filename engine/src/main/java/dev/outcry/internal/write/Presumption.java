package dev.outcry.internal.write;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.rules.BidEngine;
import dev.outcry.spi.Premises;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A batch's first read, answered from memory, with the premises on which that answer rests. It spares bids a round trip:
 * their commit checks the premises in the read's place.
 */
record Presumption(Reading reading, Premises premises) {
    /** How far the time that the bids are stored with may lie behind their commit. */
    private static final Duration LEEWAY = Duration.ofMillis(100);

    /** Presumes that nothing has changed since the memories, unless the clock has something to do. */
    static Optional<Presumption> of(
            ReadSet wanted, Map<AuctionId, Memory> memories, List<Subscriber> subscribers, Instant now) {
        List<StoredHead> heads = new ArrayList<>();
        Instant until = now.plus(LEEWAY);
        for (AuctionId auction : wanted.heads()) {
            StoredHead stored = requireNonNull(memories.get(auction)).stored();
            heads.add(stored);
            until = BidEngine.steadyUntil(stored.head(), now)
                    .filter(until::isAfter)
                    .orElse(until);
        }
        if (!until.isAfter(now)) {
            return Optional.empty();
        }
        Set<Long> ids = new HashSet<>();
        subscribers.forEach(subscriber -> ids.add(subscriber.id()));
        Snapshot snapshot = new Snapshot(now, heads, List.of(), List.of(), List.of(), List.of(), subscribers);
        return Optional.of(new Presumption(
                new Reading(wanted, snapshot, auction -> Optional.ofNullable(memories.get(auction))),
                new Premises(heads, wanted.restrictions(), ids, now, until)));
    }
}
