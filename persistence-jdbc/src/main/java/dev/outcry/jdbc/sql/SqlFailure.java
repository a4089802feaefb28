package dev.outcry.jdbc.sql;

import dev.outcry.StoreException;
import java.sql.SQLException;
import java.util.function.Supplier;

/** A database error on its way to the code that knows what it means for a commit. It never reaches a host. */
public final class SqlFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Trouble trouble;
    private final StoreException report;

    SqlFailure(SQLException error, Dialect dialect) {
        this.trouble = Trouble.of(error, dialect);
        this.report = trouble.describe(error);
    }

    /** Runs a call to the database, and turns its failure into what a host may see. */
    public static <T> T reported(Supplier<T> call) {
        try {
            return call.get();
        } catch (SqlFailure failure) {
            throw failure.report;
        }
    }

    public Trouble trouble() {
        return trouble;
    }

    public StoreException report() {
        return report;
    }
}
