package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;
import dev.outcry.spi.LockProvider;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Gives each test a fresh {@link Saleroom} as a parameter, and verifies every auction in it afterwards. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
// A house's calls wait through an interrupt, so only another thread can give up on one that hangs.
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class ContractBase {
    @RegisterExtension
    final SaleroomResolver<?> salerooms;

    /** Tests a store under the lock strategy that {@code locks} picks for it. */
    protected <R extends BidRepository> ContractBase(StoreUnderTest<R> store, Function<R, LockProvider> locks) {
        this.salerooms = new SaleroomResolver<>(store, locks);
    }
}
