package dev.outcry.testkit.contract;

import dev.outcry.spi.LockProvider;

class MemoryOptimisticTest extends StoreContract {
    MemoryOptimisticTest() {
        super(new MemoryStore(), repository -> LockProvider.optimistic());
    }
}
