package dev.outcry.jdbc.store;

import dev.outcry.fraud.Trace;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Timed;
import dev.outcry.spi.Traces;
import java.util.ArrayList;
import java.util.List;

/** Hashed contexts, in the database. */
record JdbcTraces(Database database, JdbcLists lists) implements Traces {
    @Override
    public void put(List<Trace> traces) {
        database.change(transaction -> transaction.upsert(TraceRows.TABLE, TraceRows.TABLE.data(), traces));
    }

    @Override
    public List<Trace> of(List<ReadSet.Paddle> paddles) {
        return database.find(TraceRows.BY_PADDLE, paddles);
    }

    @Override
    public int expire(int limit) {
        Timed<Trace> expired = lists.timed((queries, now) -> queries.expiredTraces(now, limit));
        if (!expired.rows().isEmpty()) {
            database.change(transaction -> {
                // A bid may have renewed one since.
                List<Trace> held = new ArrayList<>();
                transaction.lookUp(TraceRows.BY_KEY, expired.rows(), Lookup.Locking.SKIP, held);
                transaction.flush();
                held.removeIf(trace -> trace.expiresAt().isAfter(expired.now()));
                transaction.delete(TraceRows.BY_KEY, held);
            });
        }
        return expired.rows().size();
    }
}
