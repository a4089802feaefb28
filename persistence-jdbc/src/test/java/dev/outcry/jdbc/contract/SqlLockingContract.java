package dev.outcry.jdbc.contract;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.spi.LockProvider;
import dev.outcry.testkit.contract.LockingStoreContract;
import java.util.function.Function;

/** The whole contract on a SQL store, under locks that exclude other writers. */
public abstract class SqlLockingContract extends LockingStoreContract implements HeldRowContract {
    private final SqlStore store;

    protected SqlLockingContract(SqlStore store, Function<JdbcBidRepository, LockProvider> locks) {
        super(store, locks);
        this.store = store;
    }

    @Override
    public Tables tables() {
        return store.tables();
    }
}
