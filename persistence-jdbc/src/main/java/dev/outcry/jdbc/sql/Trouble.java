package dev.outcry.jdbc.sql;

import dev.outcry.StoreException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Set;

/** What kind of error the database raised. */
public enum Trouble {
    /** Somebody else was first. Nothing was committed. */
    CONFLICT,
    /** The database understood and said no. Nothing was committed, and trying again will not help. */
    REJECTED,
    /** The connection, the pool or the server is in trouble. A commit that was on its way may have landed. */
    OUTAGE;

    /** Bad data, a constraint, a wrong name or right, a limit, a host's trigger, an unsupported feature. */
    private static final Set<String> REJECTIONS =
            Set.of("0A", "21", "22", "23", "27", "3F", "42", "44", "45", "54", "P0");

    /** Errors about connections, logins, rights, names and resources: their messages quote no stored value. */
    private static final Set<String> QUOTABLE = Set.of("08", "0A", "28", "3D", "3F", "42", "53", "57");

    /** MySQL's syntax error quotes the statement, with its arguments. */
    private static final int MYSQL_SYNTAX_ERROR = 1064;

    static Trouble of(SQLException error, Dialect dialect) {
        if (dialect.isConflict(error)) {
            return CONFLICT;
        }
        // The server did not say this. MariaDB's driver reports a dead socket under the state of a syntax error.
        if (error.getErrorCode() < 0) {
            return OUTAGE;
        }
        return REJECTIONS.contains(classOf(error)) || dialect.isUnmarkedRejection(error) ? REJECTED : OUTAGE;
    }

    /** Describes an error without the driver's exception, since drivers put row values into theirs. */
    StoreException describe(SQLException error) {
        boolean quotable = error instanceof SQLTransientConnectionException
                || (QUOTABLE.contains(classOf(error)) && error.getErrorCode() != MYSQL_SYNTAX_ERROR);
        String what = switch (this) {
            case CONFLICT -> "The database could not lock or write a row in time";
            case REJECTED -> "The database rejected a statement";
            case OUTAGE -> "The database is unavailable";
        };
        String detail = quotable
                ? ": " + String.valueOf(error.getMessage()).lines().findFirst().orElse("")
                : "";
        return new StoreException(
                what + " (SQL state " + error.getSQLState() + ", code " + error.getErrorCode() + ")" + detail,
                this != REJECTED);
    }

    private static String classOf(SQLException error) {
        String state = error.getSQLState();
        return state == null || state.length() < 2 ? "" : state.substring(0, 2);
    }
}
