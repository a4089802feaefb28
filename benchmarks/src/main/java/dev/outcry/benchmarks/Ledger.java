package dev.outcry.benchmarks;

import dev.outcry.Bid;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * What a recipe reads and writes for one format, besides the request lookup, the row that it locks and the bid's own row. Each
 * does the least that keeps its format's rules and lets it answer the bidder.
 */
interface Ledger {

    static Ledger of(Mix mix, RecipeTables tables) {
        return switch (mix) {
            case SEALED, RISING, STALE, SEALED_UNITS, CLOCK, LINKED -> new OneRow();
            case UNITS -> new OpenUnits(tables);
            case RANK_ONLY -> new RankOnly(tables);
            case EXTENDING -> new Extending(tables);
            case LIMITED -> new Limited(tables);
        };
    }

    /** Returns the id of the row that puts a bid in order with others. */
    default String rowFor(Bid bid) {
        return bid.auction().value();
    }

    /** Returns that row after the bid, or nothing if the bid is refused. */
    default Optional<RecipeRow> decide(Connection connection, RecipeRow row, Bid bid) throws SQLException {
        return row.after(bid.bidder().value(), bid.amount().minorUnits());
    }

    /** Writes the rest, once the row is updated. Returns false if the bid is refused after all. */
    default boolean store(Connection connection, RecipeRow next, Bid bid) throws SQLException {
        return true;
    }

    /** The auction's row is all the state there is. */
    record OneRow() implements Ledger {}

    /** Works out who holds the units from the winning bids each time. It stores only the price that gets in, and logs no loss. */
    record OpenUnits(RecipeTables tables) implements Ledger {

        @Override
        public Optional<RecipeRow> decide(Connection connection, RecipeRow row, Bid bid) throws SQLException {
            Optional<RecipeRow> next = Ledger.super.decide(connection, row, bid);
            if (next.isEmpty()) {
                return next;
            }
            List<Stake> winning = Sql.list(
                    connection,
                    "SELECT bidder, amount, units FROM " + tables.stakes() + " WHERE auction_id = ? AND amount >= ?",
                    found -> new Stake(found.getString(1), found.getLong(2), found.getInt(3)),
                    bid.auction().value(),
                    row.price() - 1);
            return Stake.priceToGetIn(winning, Stake.of(bid)).map(next.get()::at);
        }

        @Override
        public boolean store(Connection connection, RecipeRow next, Bid bid) throws SQLException {
            tables.putStake(connection, tables.stakes(), bid);
            return true;
        }
    }

    /** Checks a bid against its supplier's last, and counts the better ones for its rank, in one statement. */
    record RankOnly(RecipeTables tables) implements Ledger {

        @Override
        public Optional<RecipeRow> decide(Connection connection, RecipeRow row, Bid bid) throws SQLException {
            String auction = bid.auction().value();
            long amount = bid.amount().minorUnits();
            String stakes = tables.stakes() + " WHERE auction_id = ? AND ";
            long last = Sql.number(
                    connection,
                    "SELECT (SELECT amount FROM " + stakes + "bidder = ?), (SELECT count(*) FROM " + stakes
                            + "amount <= ?)",
                    auction,
                    bid.bidder().value(),
                    auction,
                    amount);
            return last == 0 || amount < last ? Ledger.super.decide(connection, row, bid) : Optional.empty();
        }

        @Override
        public boolean store(Connection connection, RecipeRow next, Bid bid) throws SQLException {
            tables.putStake(connection, tables.stakes(), bid);
            return true;
        }
    }

    /**
     * Locks and updates one row for the whole group, which stands for the only place that holds the end. The lot's own row takes
     * a sealed bid, which needs no read.
     */
    record Extending(RecipeTables tables) implements Ledger {

        @Override
        public String rowFor(Bid bid) {
            return RecipeTables.linkOf(Workload.numberOf(bid.auction()));
        }

        @Override
        public boolean store(Connection connection, RecipeRow next, Bid bid) throws SQLException {
            return Sql.update(
                            connection,
                            "UPDATE " + tables.auctions()
                                    + " SET maximum = greatest(maximum, ?), bids = bids + 1 WHERE id = ?",
                            bid.amount().minorUnits(),
                            bid.auction().value())
                    == 1;
        }
    }

    /** Keeps a running total for each bidder, from which a new bid takes out the one that it replaces. */
    record Limited(RecipeTables tables) implements Ledger {

        @Override
        public boolean store(Connection connection, RecipeRow next, Bid bid) throws SQLException {
            String auction = bid.auction().value();
            String bidder = bid.bidder().value();
            long amount = bid.amount().minorUnits();
            String left = "room - ? + coalesce((SELECT amount FROM " + tables.exposures()
                    + " WHERE auction_id = ? AND bidder = ?), 0)";
            int fits = Sql.update(
                    connection,
                    "UPDATE " + tables.limits() + " SET room = " + left + " WHERE bidder = ? AND " + left + " >= 0",
                    amount,
                    auction,
                    bidder,
                    bidder,
                    amount,
                    auction,
                    bidder);
            tables.putStake(connection, tables.exposures(), bid);
            return fits == 1;
        }
    }
}
