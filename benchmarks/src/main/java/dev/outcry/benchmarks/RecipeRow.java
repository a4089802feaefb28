package dev.outcry.benchmarks;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;

/** The recipes' auction row and its rules: sealed, or proxy with a step of one minor unit. */
record RecipeRow(boolean sealed, long price, String leader, long maximum, long bids) {
    static final String COLUMNS = "sealed, price, leader, maximum, bids";

    static RecipeRow read(ResultSet row) throws SQLException {
        return new RecipeRow(row.getBoolean(1), row.getLong(2), row.getString(3), row.getLong(4), row.getLong(5));
    }

    RecipeRow at(long nextPrice) {
        return new RecipeRow(sealed, nextPrice, leader, maximum, bids);
    }

    /** Returns the row after a bid, or nothing if the bid is refused. */
    Optional<RecipeRow> after(String bidder, long amount) {
        boolean fixesPrice = !sealed && bids > 0 && !bidder.equals(leader);
        long least = sealed || bids == 0 ? price : (fixesPrice ? price : maximum) + 1;
        if (amount < least) {
            return Optional.empty();
        }
        long highest = Math.max(amount, maximum);
        long nextPrice = fixesPrice ? Math.min(highest, Math.min(amount, maximum) + 1) : price;
        return Optional.of(new RecipeRow(sealed, nextPrice, amount > maximum ? bidder : leader, highest, bids + 1));
    }
}
