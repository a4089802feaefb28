package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;
import dev.outcry.spi.LockProvider;
import java.util.function.Function;

/** All of {@link StoreContract}, and what is promised besides where a lock really keeps other writers out. */
public abstract class LockingStoreContract extends StoreContract implements HeldLockContract {
    /** Tests a store under the lock strategy that {@code locks} picks for it. */
    protected <R extends BidRepository> LockingStoreContract(StoreUnderTest<R> store, Function<R, LockProvider> locks) {
        super(store, locks);
    }
}
