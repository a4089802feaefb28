package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Subscriber;
import java.util.List;

/** The {@code subscribers} and {@code deliveries} tables. */
final class OutboxRows {
    static final Table<Subscriber> SUBSCRIBERS = new Table<>(
            "subscribers",
            List.of(
                    Column.text("name", Subscriber::name),
                    Column.number("id", Subscriber::id),
                    Column.flag("from_beginning", Subscriber::fromBeginning),
                    Column.flag("backfilled", Subscriber::backfilled)),
            1,
            row -> {
                String name = row.text();
                return new Subscriber(row.number(), name, row.flag(), row.flag());
            });

    static final Column<Delivery> LAST_SEQUENCE = Column.number("last_sequence", Delivery::lastSequence);

    static final Table<Delivery> DELIVERIES = new Table<>(
            "deliveries",
            List.of(
                    Column.text("auction_id", row -> row.auction().value()),
                    Column.number("subscriber_id", Delivery::subscriber),
                    Column.number("next_sequence", Delivery::nextSequence),
                    LAST_SEQUENCE,
                    Column.time("due_at", Delivery::dueAt),
                    Column.optionalLong("holder", Delivery::holder),
                    Column.number("failures", Delivery::failures),
                    Column.optionalText("last_error", Delivery::error)),
            2,
            row -> {
                AuctionId auction = AuctionId.of(row.text());
                return new Delivery(
                        row.number(),
                        auction,
                        row.number(),
                        row.number(),
                        row.time(),
                        row.optionalLong(),
                        row.integer(),
                        row.optionalText());
            });

    static final Lookup<AuctionId, Delivery> BY_AUCTION =
            Lookup.of(DELIVERIES, List.of(Column.text("auction_id", AuctionId::value)));

    static final Lookup<Slot, Delivery> BY_SLOT = Lookup.of(
            DELIVERIES,
            List.of(
                    Column.text("auction_id", slot -> slot.auction().value()),
                    Column.number("subscriber_id", Slot::subscriber)));

    private OutboxRows() {}

    /** A delivery's primary key. */
    record Slot(AuctionId auction, long subscriber) {}
}
