package dev.outcry.mysql;

import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.jdbc.store.JdbcSession;
import dev.outcry.jdbc.store.SessionLock;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code GET_LOCK} locks, on the connection that writes. They are released right behind its commit or rollback. */
record NamedLocks(String prefix) implements LockProvider {
/** Neither a commit nor the pool releases a named lock, and a failed statement may have taken some. */
private static final Sql RELEASE_ALL = Sql.of("DO RELEASE_ALL_LOCKS()");

    @Override
    public Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        JdbcSession own = JdbcSession.of(session);
        Transaction transaction = own.transaction();
        List<Key> wanted = List.copyOf(keys);
        List<String> names = wanted.stream().map(Key::name).toList();
        return own.putOff(new SessionLock() {
            @Override
            public Supplier<Set<Key>> ask() {
                IntPredicate granted = NamedLocks.this.ask(transaction, names, wait);
                return () -> IntStream.range(0, wanted.size())
                        .filter(granted)
                        .mapToObj(wanted::get)
                        .collect(Collectors.toSet());
            }

            @Override
            public void require() {
transaction.afterEnd(RELEASE_ALL);
                transaction.require(Literals.statement(appendDigits(new StringBuilder("INSTR("), names, wait).append(",'0')=0")));
            }
        });
    }

    /**
     * Asks for locks.
     *
     * @return whether the name at a position was granted, once the transaction has been flushed
     */
    IntPredicate ask(Transaction transaction, List<String> names, Duration wait) {
        transaction.afterEnd(RELEASE_ALL);
List<String> answer = new ArrayList<>(1);
        StringBuilder sql = appendDigits(new StringBuilder("SELECT "), names, wait).append(" AS digits");
        transaction.query(Literals.statement(sql), Row::text, answer);
        return position -> answer.get(0).charAt(position) == '1';
    }

    /**
     * Appends an expression that gives a 1 for each lock granted and a 0 for each other. Names are server-wide, at most 64
     * characters long and compared without case, so each is hashed with the database's name.
     */
    private StringBuilder appendDigits(StringBuilder sql, List<String> names, Duration wait) {
        sql.append("CONCAT(");
        for (String name : names) {
            sql.append("IFNULL(GET_LOCK(SHA2(CONCAT(CAST(DATABASE() AS BINARY),");
            Literals.append(sql, ":" + prefix + ":" + name);
            sql.append("),256),").append(MySqlDialect.seconds(wait)).append("),0),");
        }
        sql.setCharAt(sql.length() - 1, ')');
        return sql;
    }
}
