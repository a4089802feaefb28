package dev.outcry.benchmarks;

import dev.outcry.Bid;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import javax.sql.DataSource;
import redis.clients.jedis.JedisPooled;
import redis.clients.jedis.params.SetParams;

/** A recipe at work: one plain-JDBC transaction for each bid, with a request lookup, an auction update, a bid row and
 * whatever its {@link Ledger} adds. */
final class HandWritten implements Contender {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final String REDIS_UNLOCK =
            "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0";

    private final Baseline baseline;
    private final RecipeTables tables;
    private final Ledger ledger;
    private final DataSource pool;
    private final Function<Bid, Answer> attempt;
    private final String read;
    private final String readLocking;
    private final String lookUp;
    private final String update;
    private final String insert;
    private final String call;

    HandWritten(Baseline baseline, Mix mix, RecipeTables tables, RecipePools pools) {
        this.ledger = Ledger.of(mix, tables);
        this.baseline = baseline;
        this.tables = tables;
        this.pool = pools.ofSize(baseline.pool());
        this.read = "SELECT " + RecipeRow.COLUMNS + " FROM " + tables.auctions() + " WHERE id = ? AND ends_at > ?";
        this.readLocking = read + " FOR UPDATE";
        this.lookUp = "SELECT place FROM " + tables.bids() + " WHERE auction_id = ? AND bidder = ? AND request_id = ?";
        this.update = "UPDATE " + tables.auctions()
                + " SET price = ?, leader = ?, maximum = ?, bids = ? WHERE id = ? AND bids = ?";
        this.insert = "INSERT INTO " + tables.bids() + " VALUES (?, ?, ?, ?, ?, ?)";
        this.call = "SELECT " + tables.procedure() + "(?, ?, ?, ?, ?)";
        this.attempt = switch (baseline.recipe()) {
            case ROW_LOCK -> bid -> borrowing(connection -> transact(connection, readLocking, bid));
            case NAMED_LOCK -> bid -> borrowing(connection -> underNamedLock(connection, bid));
            case VERSION_CHECK -> bid -> borrowing(connection -> transact(connection, read, bid));
            case REDIS_LOCK -> {
                JedisPooled redis = pools.redis();
                yield bid -> underRedisLock(redis, bid);
            }
            case STORED_PROCEDURE -> bid -> borrowing(connection -> callProcedure(connection, bid));
        };
    }

    /** Tries again after a lost race, with exponential back-off and jitter, and holds no connection meanwhile. */
    @Override
    public Answer place(Bid bid) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (long ceiling = 1_000_000; ; ceiling = Math.min(2 * ceiling, 64_000_000)) {
            Answer answer = attempt.apply(bid);
            if (answer != Answer.BUSY || System.nanoTime() - deadline > 0) {
                return answer;
            }
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(ceiling));
        }
    }

    private Answer borrowing(Sql.Work<Answer> work) {
        return Sql.using(pool::getConnection, work);
    }

    private Answer transact(Connection connection, String select, Bid bid) throws SQLException {
        Answer answer = decide(connection, select, bid);
        if (answer == Answer.ACCEPTED) {
            connection.commit();
        } else {
            connection.rollback();
        }
        return answer;
    }

    /** The lookup follows the read, or a resend that raced its first copy could be refused as too low. */
    private Answer decide(Connection connection, String select, Bid bid) throws SQLException {
        String auction = bid.auction().value();
        String rowId = ledger.rowFor(bid);
        String bidder = bid.bidder().value();
        String request = bid.request().value();
        long amount = bid.amount().minorUnits();
        long now = System.currentTimeMillis();
        List<RecipeRow> live = Sql.list(connection, select, RecipeRow::read, rowId, now);
        if (!Sql.list(connection, lookUp, row -> row.getLong(1), auction, bidder, request)
                .isEmpty()) {
            return Answer.ACCEPTED;
        }
        Optional<RecipeRow> decided = live.isEmpty() ? Optional.empty() : ledger.decide(connection, live.get(0), bid);
        if (decided.isEmpty()) {
            return Answer.REFUSED;
        }
        RecipeRow next = decided.get();
        if (Sql.update(
                        connection,
                        update,
                        next.price(),
                        next.leader(),
                        next.maximum(),
                        next.bids(),
                        rowId,
                        next.bids() - 1)
                == 0) {
            return Answer.BUSY;
        }
        Sql.update(connection, insert, auction, bidder, request, next.bids(), amount, now);
        return ledger.store(connection, next, bid) ? Answer.ACCEPTED : Answer.REFUSED;
    }

    private Answer underNamedLock(Connection connection, Bid bid) throws SQLException {
        if (Sql.number(connection, "SELECT GET_LOCK(?, ?)", lockName(bid), PATIENCE.toSeconds()) != 1) {
            return Answer.BUSY;
        }
        try {
            return transact(connection, read, bid);
        } finally {
            Sql.number(connection, "SELECT RELEASE_LOCK(?)", lockName(bid));
        }
    }

    private Answer underRedisLock(JedisPooled redis, Bid bid) {
        String token = bid.request().value();
        if (redis.set(lockName(bid), token, SetParams.setParams().nx().px(PATIENCE.toMillis())) == null) {
            return Answer.BUSY;
        }
        try {
            return borrowing(connection -> transact(connection, read, bid));
        } finally {
            redis.eval(REDIS_UNLOCK, 1, lockName(bid), token);
        }
    }

    /** With autocommit on, the call and its commit are one round trip. The switch itself costs none on PostgreSQL. */
    private Answer callProcedure(Connection connection, Bid bid) throws SQLException {
        connection.setAutoCommit(true);
        long placed = Sql.number(
                connection,
                call,
                bid.auction().value(),
                bid.bidder().value(),
                bid.request().value(),
                bid.amount().minorUnits(),
                System.currentTimeMillis());
        return placed == 1 ? Answer.ACCEPTED : Answer.REFUSED;
    }

    private String lockName(Bid bid) {
        return tables.prefix() + ledger.rowFor(bid);
    }

    @Override
    public void create(Workload workload) {
        tables.reset(workload);
    }

    @Override
    public void verify(Workload workload, long accepted) {
        tables.verify(accepted);
    }

    @Override
    public Address address() {
        return new Address(tables.prefix(), Optional.of(baseline));
    }

    /** The tables and pools belong to the bench. */
    @Override
    public void close() {}
}
