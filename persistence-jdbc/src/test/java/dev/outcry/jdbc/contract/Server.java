package dev.outcry.jdbc.contract;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.testkit.contract.Prerequisite;
import java.util.List;
import javax.sql.DataSource;

/** A real database server and a driver for it, with the little SQL in which its tests differ from another's. */
public interface Server {
    /** Returns the URL, with its user and password, or ends the test if there is no such server. */
    String url();

    JdbcBidRepository connect(JdbcOptions options);

    JdbcBidRepository create(DataSource pool, JdbcOptions options);

    /** Returns a statement that gives a session a zone far from UTC and, where there is one, a lenient SQL mode. */
    String awkwardSettings();

    /** Returns the type of a column that can refer to an auction's id. */
    String idType();

    /** Returns a query for one text that sums up a session's settings and the session-level locks that it holds. */
    String sessionState();

    /** Returns queries whose second columns add up to the rows that a pool of one has read from a prefix's tables. */
    List<String> rowsRead(String prefix);

    /** Reads a server's URL from the environment. */
    static String urlFrom(String variable, String serverName) {
        return Prerequisite.require(
                System.getenv(variable), "the " + serverName + " tests", "set " + variable + ", or run scripts/test");
    }
}
