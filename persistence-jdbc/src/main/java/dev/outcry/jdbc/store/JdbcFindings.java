package dev.outcry.jdbc.store;

import dev.outcry.fraud.Finding;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.spi.Findings;
import dev.outcry.spi.ReadSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Fraud flags, in the database. */
record JdbcFindings(Database database) implements Findings {
    @Override
    public List<Finding> of(List<ReadSet.Paddle> paddles) {
        return database.find(FlagRows.BY_PADDLE, paddles).stream()
                .map(FlagRows.Versioned::finding)
                .toList();
    }

    @Override
    public List<Finding> in(FlagStatus status, Optional<ReadSet.Paddle> after, int limit) {
        ListQueries.After auction = ListQueries.After.auction(after.map(ReadSet.Paddle::auction));
        int paddle = after.map(ReadSet.Paddle::number).orElse(0);
        return database.query(ListQueries.class, queries -> queries.flags(status, auction, paddle, limit));
    }

    /** Of two that add the same finding, one meets a conflict, and is run again on the other's row. */
    @Override
    public Optional<Finding> update(ReadSet.Paddle paddle, UnaryOperator<Optional<Finding>> change) {
        return database.write(transaction -> {
            List<FlagRows.Versioned> held = new ArrayList<>();
            transaction.lookUp(FlagRows.BY_PADDLE, List.of(paddle), Lookup.Locking.WAIT, held);
            transaction.flush();
            Optional<Finding> stored = held.stream().findFirst().map(FlagRows.Versioned::finding);
            Optional<Finding> changed = change.apply(stored);
            if (changed.isPresent() && !changed.equals(stored)) {
                long version = held.isEmpty() ? 1 : held.get(0).version() + 1;
                List<FlagRows.Versioned> row = List.of(new FlagRows.Versioned(changed.get(), version));
                if (held.isEmpty()) {
                    transaction.insert(FlagRows.TABLE, row);
                } else {
                    transaction.update(FlagRows.TABLE, row);
                }
            }
            return changed;
        });
    }
}
