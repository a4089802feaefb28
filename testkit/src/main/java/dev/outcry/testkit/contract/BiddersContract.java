package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;

/**
 * Who may bid and for how much, fraud review, erasure and purging. What depends on the lock strategy is in {@link
 * StoreContract}, so one subclass for each store is enough.
 */
public abstract class BiddersContract extends ContractBase
        implements EligibilityContract,
                LimitContract,
                DepositContract,
                FraudScoringContract,
                FraudReviewContract,
                RetentionContract {
    protected <R extends BidRepository> BiddersContract(StoreUnderTest<R> store) {
        super(store, BidRepository::locks);
    }
}
