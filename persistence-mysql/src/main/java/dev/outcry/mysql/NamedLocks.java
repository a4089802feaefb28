package dev.outcry.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.SqlFailure;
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
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code GET_LOCK} locks, on the connection that writes. They are released right behind its commit or rollback. */
final class NamedLocks implements LockProvider {
    /** Neither a commit nor the pool releases a named lock, and a failed statement may have taken some. */
    private static final Sql RELEASE_ALL = Sql.of("DO RELEASE_ALL_LOCKS()");

    private final String prefix;
    private volatile @Nullable String database;

    NamedLocks(String prefix) {
        this.prefix = prefix;
    }

    @Override
    public Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        JdbcSession own = JdbcSession.of(session);
        Transaction transaction = own.transaction();
        List<Key> wanted = List.copyOf(keys);
        List<String> names = SqlFailure.reported(() ->
                wanted.stream().map(key -> nameOf(key.name(), transaction)).toList());
        return own.putOff(new SessionLock() {
            @Override
            public Supplier<Set<Key>> ask() {
                IntPredicate granted = request(transaction, names, wait);
                return () -> IntStream.range(0, wanted.size())
                        .filter(granted)
                        .mapToObj(wanted::get)
                        .collect(Collectors.toSet());
            }

            @Override
            public void require() {
                transaction.require(Literals.statement(
                        names.stream().collect(Collectors.joining("') AND IS_FREE_LOCK('", "IS_FREE_LOCK('", "')"))));
            }
        });
    }

    /** Takes one lock that is no key's, and returns whether it came free in time. */
    boolean take(Transaction transaction, String name, Duration wait) {
        IntPredicate granted = request(transaction, List.of(nameOf(name, transaction)), wait);
        transaction.flush();
        return granted.test(0);
    }

    /** Returns whether the name at a position was granted, once the transaction has been flushed. */
    private static IntPredicate request(Transaction transaction, List<String> names, Duration wait) {
        transaction.afterEnd(RELEASE_ALL);
        String digits = names.stream()
                .map(name -> "IFNULL(GET_LOCK('" + name + "'," + MySqlDialect.seconds(wait) + "),0)")
                .collect(Collectors.joining(",", "SELECT CONCAT(", ") AS digits"));
        List<String> answer = new ArrayList<>(1);
        transaction.query(Literals.statement(digits), Row::text, answer);
        return position -> answer.get(0).charAt(position) == '1';
    }

    /** Names are server-wide, at most 64 characters long and compared without case, so each is a hash. */
    private String nameOf(String key, Transaction transaction) {
        String known = database;
        if (known == null) {
            known = transaction
                    .fetch(Sql.of("SELECT IFNULL(DATABASE(), '')"), Row::text)
                    .get(0);
            database = known;
        }
        return UUID.nameUUIDFromBytes((known + ":" + prefix + ":" + key).getBytes(UTF_8))
                .toString();
    }
}
