package dev.outcry.mysql;

import dev.outcry.StoreException;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Transaction;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** What a Galera cluster needs, where a single server does not. */
final class Galera {
    /** Makes reads wait for what other nodes have committed. */
    static final Map<String, String> DRIVER_PROPERTIES = Map.of("sessionVariables", "wsrep_sync_wait=1");

    private static final Duration POLL = Duration.ofMillis(200);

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

    /**
     * Locks by creating a table, which all nodes do in one order, and which is dropped when the transaction ends. A named
     * lock holds on one node only, and two nodes that replace a view at once can hang the cluster.
     */
    static void lockMigrations(Transaction transaction, String table, Duration wait) {
        String self = UUID.randomUUID().toString();
        Sql owner = Sql.of(
                "SELECT table_comment = ? FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = ?",
                self,
                table);
        long deadline = System.nanoTime() + wait.toNanos();
        while (deadline - System.nanoTime() > 0) {
            transaction.execute(
                    Sql.of("CREATE TABLE IF NOT EXISTS " + table + " (id int PRIMARY KEY) COMMENT '" + self + "'"));
            if (transaction.fetch(owner, row -> row.flag()).equals(List.of(true))) {
                transaction.afterEnd(Sql.of("DROP TABLE " + table));
                return;
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        throw new StoreException(
                "Another process is migrating Outcry's tables. If it has died, drop the table " + table + ".", true);
    }

    /** Selecting a variable is an error on a server that lacks it. */
    private static boolean hasSetting(Transaction transaction, String condition) {
        return !transaction
                .fetch(Sql.of("SHOW VARIABLES WHERE " + condition), row -> true)
                .isEmpty();
    }
}
