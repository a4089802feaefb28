package dev.outcry.jdbc.store;

import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.SqlFailure;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Holding;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Answers a {@link ReadSet}: one statement for each kind of thing wanted, however many keys there are. */
record Reads(Database database) implements Reader {
    private static final Lookup.Locking UNLOCKED = Lookup.Locking.NONE;

    @Override
    public Snapshot read(ReadSet wanted) {
        return SqlFailure.reported(() -> {
            // The log never changes, so only standings can disagree with the heads that they are read with.
            boolean oneSnapshot = !wanted.heads().isEmpty()
                    && !(wanted.seats().isEmpty()
                            && wanted.paddles().isEmpty()
                            && wanted.allStandings().isEmpty()
                            && wanted.namedStandings().isEmpty());
            try (Transaction transaction = database.beginReading(oneSnapshot)) {
                Supplier<Snapshot> answer = ask(transaction, wanted);
                transaction.commit();
                return answer.get();
            }
        });
    }

    /** Queues the statements. The answer is there once the transaction has been flushed. */
    Supplier<Snapshot> ask(Transaction transaction, ReadSet wanted) {
        List<StoredHead> heads = new ArrayList<>();
        List<Restriction> restrictions = new ArrayList<>();
        List<Standing> standings = new ArrayList<>();

        List<LogEntry> entries = new ArrayList<>();
        List<Holding> holdings = new ArrayList<>();
        List<Optional<Subscriber>> subscribers = new ArrayList<>();
        transaction.lookUp(HeadRows.BY_ID, wanted.heads(), UNLOCKED, heads);
        transaction.lookUp(HeadRows.BY_SALE, wanted.sales(), UNLOCKED, heads);
        transaction.lookUp(RestrictionRows.BY_USER, wanted.restrictions(), UNLOCKED, restrictions);
        transaction.lookUp(StandingRows.BY_SEAT, wanted.seats(), UNLOCKED, standings);
        transaction.lookUp(StandingRows.BY_PADDLE, wanted.paddles(), UNLOCKED, standings);
        transaction.lookUp(StandingRows.BY_AUCTION, wanted.allStandings(), UNLOCKED, standings);
        transaction.lookUp(StandingRows.NAMED_IN_LOG, wanted.namedStandings(), UNLOCKED, standings);
        transaction.lookUp(StandingRows.UNFINISHED_HOLDINGS, wanted.holdings(), UNLOCKED, holdings);
        transaction.lookUp(LogRows.BY_REQUEST, wanted.requests(), UNLOCKED, entries);
        transaction.lookUp(LogRows.BY_RANGE, wanted.ranges(), UNLOCKED, entries);
        Supplier<Instant> now = wanted.wantsSubscribers()
                ? askSubscribersAndTime(transaction, subscribers)
                : database.clock().ask(transaction);
        return () -> new Snapshot(
                now.get(),
                heads,
                standings,
                entries,
                restrictions,
                holdings,
                subscribers.stream().flatMap(Optional::stream).toList());
    }

    /** Where there is no subscriber, one empty row carries the time. */
    private Supplier<Instant> askSubscribersAndTime(Transaction transaction, List<Optional<Subscriber>> subscribers) {
        return database.clock()
                .askWith(
                        transaction,
                        "s.id, " + OutboxRows.SUBSCRIBERS.select("s") + " FROM (SELECT 1) one LEFT JOIN "
                                + database.options().tablePrefix() + "subscribers s ON TRUE",
                        row -> row.optionalLong().isPresent()
                                ? Optional.of(OutboxRows.SUBSCRIBERS.mapper().map(row))
                                : Optional.empty(),
                        subscribers);
    }
}
