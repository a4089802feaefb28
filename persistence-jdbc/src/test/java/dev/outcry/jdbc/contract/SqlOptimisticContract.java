package dev.outcry.jdbc.contract;

import dev.outcry.spi.LockProvider;
import dev.outcry.testkit.contract.StoreContract;

/** The whole contract on a SQL store, with no locks. */
public abstract class SqlOptimisticContract extends StoreContract implements HeldRowContract {
    private final SqlStore store;

    protected SqlOptimisticContract(SqlStore store) {
        super(store, repository -> LockProvider.optimistic());
        this.store = store;
    }

    @Override
    public Tables tables() {
        return store.tables();
    }
}
