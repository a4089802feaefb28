package dev.outcry.mysql;

import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.jdbc.store.JdbcSession;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.IntPredicate;

/** {@code GET_LOCK} locks, on the connection that writes. They are released right behind its commit or rollback. */
record NamedLocks(String prefix) implements LockProvider {
    /** Neither a commit nor the pool releases a named lock, and a failed statement may have taken some. */
    private static final Sql RELEASE_ALL = Sql.of("DO RELEASE_ALL_LOCKS()");

    @Override
    public Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        JdbcSession own = JdbcSession.of(session);
        List<Key> wanted = List.copyOf(keys);
        List<String> names = new ArrayList<>();
        wanted.forEach(key -> names.add(key.name()));
        IntPredicate granted = ask(own.transaction(), names, wait);
        return own.heldOnceFlushed(() -> {
            Set<Key> held = new HashSet<>();
            for (int i = 0; i < wanted.size(); i++) {
                if (granted.test(i)) {
                    held.add(wanted.get(i));
                }
            }
            return held;
        });
    }

    /**
     * Asks for locks. Names are server-wide, at most 64 characters long and compared without case, so each is hashed with
     * the database's name.
     *
     * @return whether the name at a position was granted, once the transaction has been flushed
     */
    IntPredicate ask(Transaction transaction, List<String> names, Duration wait) {
        transaction.afterEnd(RELEASE_ALL);
        StringBuilder sql = new StringBuilder("SELECT CONCAT(");
        for (String name : names) {
            sql.append("IFNULL(GET_LOCK(SHA2(CONCAT(CAST(DATABASE() AS BINARY),");
            Literals.append(sql, ":" + prefix + ":" + name);
            sql.append("),256),").append(MySqlDialect.seconds(wait)).append("),0),");
        }
        sql.setLength(sql.length() - 1);
        List<String> answer = new ArrayList<>(1);
        transaction.query(Literals.statement(sql.append(") AS digits")), Row::text, answer);
        return position -> answer.get(0).charAt(position) == '1';
    }
}
