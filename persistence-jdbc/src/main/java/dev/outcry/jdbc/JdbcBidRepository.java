package dev.outcry.jdbc;

import dev.outcry.StoreException;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.store.JdbcSession;
import dev.outcry.jdbc.store.JdbcStores;
import dev.outcry.jdbc.store.Migrations;
import dev.outcry.jdbc.store.RowLocks;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import dev.outcry.spi.Stores;

/** A repository on a SQL database. Each database's module extends it with a dialect and a choice of locks. */
public abstract class JdbcBidRepository implements BidRepository {
    private final Database database;
    private final Stores stores;

    protected JdbcBidRepository(Database database) {
        this.database = database;
        this.stores = JdbcStores.on(database);
    }

    /**
     * Creates the tables, or brings them up to date. It is safe when many processes call it at once, and is never called
     * implicitly.
     *
     * @throws StoreException if the database cannot be reached or refuses, or if its schema is too new
     */
    public final void migrate() {
        new Migrations(database).apply();
    }

    /** Returns locks on the auctions' own rows. They last as long as the transaction that writes. */
    public final LockProvider rowLocks() {
        return new RowLocks();
    }

    @Override
    public final void requireReady() {
        database.change(database.dialect()::requireSuitableServer);
        new Migrations(database).requireCurrent();
    }

    @Override
    public final Session open() {
        return new JdbcSession(database);
    }

    @Override
    public final Stores stores() {
        return stores;
    }

    /** Closes the pool that {@code connect} made. A host's own data source is left open. */
    @Override
    public final void close() {
        database.close();
    }
}
