package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;

class MemoryLocksTest extends LockingStoreContract {
    MemoryLocksTest() {
        super(new MemoryStore(), BidRepository::locks);
    }
}
