package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;
import dev.outcry.spi.LockProvider;
import java.util.function.Function;

/**
 * What a house promises on any store, under any lock strategy, even one that excludes nobody.
 *
 * <pre>{@code
 * class MyStoreOptimisticTest extends StoreContract {
 *     MyStoreOptimisticTest() {
 *         super(new MyStoreUnderTest(), repository -> LockProvider.optimistic());
 *     }
 * }
 * }</pre>
 */
public abstract class StoreContract extends ContractBase
        implements BiddingContract,
                TimeContract,
                RelistContract,
                CorrectionContract,
                IdempotencyContract,
                BiddingRaceContract,
                FormatRaceContract,
                LifecycleRaceContract,
                AccountRaceContract,
                OperatorContract,
                OfferContract,
                ImportContract,
                RoundTripContract,
                LimitsContract,
                PagingContract,
                ThreadingContract,
                FailureContract,
                CloserContract,
                SubscriberRaceContract,
                LinkedLotsContract,
                PremiseContract,
                SessionContract {
    /** Tests a store under the lock strategy that {@code locks} picks for it. */
    protected <R extends BidRepository> StoreContract(StoreUnderTest<R> store, Function<R, LockProvider> locks) {
        super(store, locks);
    }
}
