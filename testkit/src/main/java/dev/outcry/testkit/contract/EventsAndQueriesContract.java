package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;

/** What a host hears and reads of its auctions. The lock strategy cannot matter, so one subclass for each store is enough. */
public abstract class EventsAndQueriesContract extends ContractBase
        implements EventListContract,
                SubscriberContract,
                FailingSubscriberContract,
                WatchContract,
                RefusalListenerContract,
                QueryContract,
                WatchlistContract,
                SecrecyContract {
    protected <R extends BidRepository> EventsAndQueriesContract(StoreUnderTest<R> store) {
        super(store, BidRepository::locks);
    }
}
