package dev.outcry.mysql;

import dev.outcry.StoreException;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Transaction;
import java.util.Map;

/** What a Galera cluster needs, where a single server does not. */
final class Galera {
    /** Makes reads wait for what other nodes have committed. */
    static final Map<String, String> DRIVER_PROPERTIES = Map.of("sessionVariables", "wsrep_sync_wait=1");

    private Galera() {}

    static boolean isNode(Transaction transaction) {
        return hasSetting(transaction, "Variable_name = 'wsrep_on' AND Value = 'ON'");
    }

    /** On an old state a bid could be refused wrongly, and a commit whose answer was lost be taken for one that failed. */
    static void requireFreshReads(Transaction transaction) {
        if (isNode(transaction) && hasSetting(transaction, "Variable_name = 'wsrep_sync_wait' AND Value % 2 = 0")) {
            throw new StoreException(
                    "This Galera node may miss other nodes' commits when it reads. Set wsrep_sync_wait = 1 on every"
                            + " node, or add sessionVariables=wsrep_sync_wait=1 to the JDBC URL.",
                    false);
        }
    }

    /** Selecting a variable is an error on a server that lacks it. */
    private static boolean hasSetting(Transaction transaction, String condition) {
        return !transaction
                .fetch(Sql.of("SHOW VARIABLES WHERE " + condition), row -> true)
                .isEmpty();
    }
}
