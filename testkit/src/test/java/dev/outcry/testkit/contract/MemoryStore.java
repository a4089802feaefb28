package dev.outcry.testkit.contract;

import dev.outcry.memory.InMemoryBidRepository;
import java.time.Clock;
import java.util.Optional;

/** A new in-memory store for each test. */
final class MemoryStore implements StoreUnderTest<InMemoryBidRepository> {
    @Override
    public InMemoryBidRepository emptied(Optional<Clock> clock) {
        return clock.map(InMemoryBidRepository::create).orElseGet(InMemoryBidRepository::create);
    }
}
