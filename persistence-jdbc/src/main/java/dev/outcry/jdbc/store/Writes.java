package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Premises;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.StoredHead;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns {@link Changes} into statements: one that checks all that they rest on, then one for each kind of row. */
record Writes(Database database, Transaction transaction) {
    /**
     * Queues the statements.
     *
     * @param read the heads that the session has read
     */
    void queue(Changes changes, Map<AuctionId, StoredHead> read) {
        Map<AuctionId, StoredHead> presumed = new HashMap<>();
        changes.premises().ifPresent(premises -> premises.heads().forEach(head -> presumed.put(head.id(), head)));
        List<StoredHead> fresh = new ArrayList<>();
        List<StoredHead> unchecked = new ArrayList<>();
        IdentityHashMap<Table<StoredHead>, List<StoredHead>> updates = new IdentityHashMap<>();
        for (StoredHead head : changes.heads()) {
            if (head.version() == 1) {
                fresh.add(head);
                continue;
            }
            Optional<StoredHead> presumedBefore = before(head, presumed);
            if (presumedBefore.isEmpty()) {
                unchecked.add(head);
            }
            Table<StoredHead> part = presumedBefore
                    .or(() -> before(head, read))
                    .map(old -> HeadUpdates.between(old, head))
                    .orElse(HeadRows.TABLE);
            updates.computeIfAbsent(part, none -> new ArrayList<>()).add(head);
        }
        List<Restriction> limits = List.copyOf(changes.limits());

        changes.premises().ifPresent(this::require);
        transaction.requireEach(HeadRows.AT_VERSION_BEFORE, unchecked, Lookup.Locking.FAIL);
        transaction.requireEach(RestrictionRows.AT_VERSION_BEFORE, limits, Lookup.Locking.WAIT);

        HeadUpdates.ALL.forEach(part -> transaction.update(part, updates.getOrDefault(part, List.of())));
        transaction.insert(HeadRows.TABLE, fresh);
        transaction.update(RestrictionRows.TABLE, limits);
        transaction.insert(LogRows.TABLE, changes.entries());
        transaction.upsert(StandingRows.TABLE, StandingRows.TABLE.data(), changes.standings());
        transaction.upsert(OutboxRows.DELIVERIES, List.of(OutboxRows.LAST_SEQUENCE), changes.deliveries());
    }

    private void require(Premises premises) {
        transaction.requireEach(HeadRows.UNCHANGED, premises.heads(), Lookup.Locking.FAIL);
        transaction.requireNone(RestrictionRows.BY_USER, premises.unrestricted());
        transaction.require(subscribersAre(premises.subscribers()));
        database.clock().require(transaction, premises);
    }

    /** A known subscriber counts as one, and any other as too many. */
    private Sql subscribersAre(Set<Long> ids) {
        String weight = ids.isEmpty()
                ? "1"
                : ids.stream()
                        .sorted()
                        .map(String::valueOf)
                        .collect(Collectors.joining(
                                ",", "CASE WHEN id IN (", ") THEN 1 ELSE " + (ids.size() + 1) + " END"));
        return Sql.of("(SELECT COALESCE(SUM(" + weight + "), 0) FROM "
                + database.options().tablePrefix() + "subscribers) = " + ids.size());
    }

    private static Optional<StoredHead> before(StoredHead head, Map<AuctionId, StoredHead> known) {
        return Optional.ofNullable(known.get(head.id())).filter(old -> old.version() == head.version() - 1);
    }
}
