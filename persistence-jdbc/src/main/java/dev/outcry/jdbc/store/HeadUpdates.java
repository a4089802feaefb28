package dev.outcry.jdbc.store;

import dev.outcry.jdbc.sql.Table;
import dev.outcry.rules.Head;
import dev.outcry.spi.StoredHead;
import java.util.List;
import java.util.stream.Stream;

/**
 * The parts of a head's row that a commit may write, since the server's time goes by the values that it is sent. They are few,
 * so that each stays a prepared statement.
 */
final class HeadUpdates {
    private static final List<String> BID = List.of(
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
    private static final List<String> END = List.of("ends_at", "extensions", "due_at", "listed_at");

    /** A third of the columns, and none that is indexed. */
    private static final Table<StoredHead> BIDDING = HeadRows.TABLE.narrowedTo(BID);

    private static final Table<StoredHead> EXTENDING =
            HeadRows.TABLE.narrowedTo(Stream.concat(BID.stream(), END.stream()).toList());

    static final List<Table<StoredHead>> ALL = List.of(BIDDING, EXTENDING, HeadRows.TABLE);

    private HeadUpdates() {}

    /** Returns the narrowest part that takes a row from one head to the next. */
    static Table<StoredHead> between(StoredHead before, StoredHead after) {
        Head old = before.head();
        Head head = after.head();
        boolean restIsSame = old.board().status() == head.board().status()
                && old.board().startPrice() == head.board().startPrice()
                && old.board().reserve() == head.board().reserve()
                && old.board().outcome().equals(head.board().outcome())
                && withoutExtensions(old.round()).equals(withoutExtensions(head.round()))
                && old.aftermath().equals(head.aftermath())
                && old.terms().equals(head.terms())
                && before.enrolled().equals(after.enrolled());
        if (!restIsSame) {
            return HeadRows.TABLE;
        }
        boolean endIsSame = old.board().endsAt().equals(head.board().endsAt())
                && old.round().equals(head.round());
        return endIsSame ? BIDDING : EXTENDING;
    }

    private static Head.Round withoutExtensions(Head.Round round) {
        return new Head.Round(
                round.number(),
                round.firstEntry(),
                round.startsAt(),
                round.pausedAt(),
                round.pausedFor(),
                0,
                round.warned());
    }
}
