package dev.outcry.jdbc.store;

import dev.outcry.jdbc.sql.Table;
import dev.outcry.spi.StoredHead;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The parts of a head's row that a commit may write, since the server's time goes by the values that it is sent. They are few,
 * so that each stays a prepared statement.
 */
final class HeadUpdates {
    private static final Set<String> BID = Set.of(
            "id",
            "version",
            "paddles",
            "last_entry",
            "last_public_entry",
            "last_entry_at",
            "leader_paddle",
            "price",
            "leader_maximum",
            "runner_up",
            "units_taken",
            "accepted_bids",
            "shown_bids");
    private static final Set<String> END = Set.of("ends_at", "extensions", "due_at", "listed_at");

    /** These take long to spell out, so they are compared as values. */
    private static final Set<String> LONG_TEXTS = Set.of("terms", "linked_lots");

    /** A third of the columns, and none that is indexed. */
    private static final Table<StoredHead> BIDDING = HeadRows.TABLE.narrowedTo(BID::contains);

    private static final Table<StoredHead> EXTENDING =
            HeadRows.TABLE.narrowedTo(name -> BID.contains(name) || END.contains(name));
    private static final Table<StoredHead> ONLY_END = HeadRows.TABLE.narrowedTo(END::contains);
    private static final Table<StoredHead> REST =
            HeadRows.TABLE.narrowedTo(name -> Stream.of(BID, END, LONG_TEXTS).noneMatch(some -> some.contains(name)));

    static final List<Table<StoredHead>> ALL = List.of(BIDDING, EXTENDING, HeadRows.TABLE);

    private HeadUpdates() {}

    /** Returns the narrowest part that takes a row from one head to the next. */
    static Table<StoredHead> between(StoredHead before, StoredHead after) {
        if (REST.differs(before, after)
                || !before.head().terms().equals(after.head().terms())
                || !before.head().placement().equals(after.head().placement())) {
            return HeadRows.TABLE;
        }
        return ONLY_END.differs(before, after) ? EXTENDING : BIDDING;
    }
}
