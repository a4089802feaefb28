package dev.outcry.redis;

import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.testkit.contract.LockingStoreContract;

class RedisLocksTest extends LockingStoreContract {
    RedisLocksTest() {
        super(
                clock -> clock.map(InMemoryBidRepository::create).orElseGet(InMemoryBidRepository::create),
                repository -> Redis.withoutRenewal(Redis.options()));
    }
}
