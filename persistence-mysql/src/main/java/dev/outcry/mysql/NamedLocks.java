package dev.outcry.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.Transaction;
import dev.outcry.jdbc.store.JdbcSession;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code GET_LOCK} locks, on the connection that writes. They are released right behind its commit or rollback. */
record NamedLocks(String prefix) implements LockProvider {
    /**
     * Names are server-wide, at most 64 characters long and compared without case. A hash of the database's name and the
     * rest has none of those troubles.
     */
    private static final String GET_LOCK = "GET_LOCK(SHA2(CONCAT(CAST(DATABASE() AS BINARY), ?), 256), ?)";

    /** Neither a commit nor the pool releases a named lock, and a failed statement may have taken some. */
    private static final Sql RELEASE_ALL = Sql.of("DO RELEASE_ALL_LOCKS()");

    private static final int LOCKS_PER_STATEMENT = 200;

    @Override
    public Held lock(Session session, SortedSet<Key> keys, Duration wait) {
        JdbcSession own = JdbcSession.of(session);
        List<Key> wanted = List.copyOf(keys);
        List<Boolean> granted =
                ask(own.transaction(), wanted.stream().map(Key::name).toList(), wait);
        return own.heldOnceFlushed(() -> IntStream.range(0, wanted.size())
                .filter(granted::get)
                .mapToObj(wanted::get)
                .collect(Collectors.toSet()));
    }

    /** Asks for locks. Once the transaction has been flushed, the list says for each whether it was granted. */
    List<Boolean> ask(Transaction transaction, List<String> names, Duration wait) {
        transaction.afterEnd(RELEASE_ALL);
        List<Boolean> granted = new ArrayList<>();
        for (int from = 0; from < names.size(); from += LOCKS_PER_STATEMENT) {
            List<String> part = names.subList(from, Math.min(names.size(), from + LOCKS_PER_STATEMENT));
            Object[] arguments = part.stream()
                    .flatMap(name ->
                            Stream.of(("\0" + prefix + "\0" + name).getBytes(UTF_8), MySqlDialect.seconds(wait)))
                    .toArray();
            Sql statement = Sql.of(
                    "SELECT " + String.join(", ", Collections.nCopies(part.size(), GET_LOCK + " AS got")), arguments);
            transaction.query(
                    statement,
                    row -> {
                        for (int i = 0; i < part.size(); i++) {
                            granted.add(row.flag());
                        }
                        return true;
                    },
                    new ArrayList<>());
        }
        return granted;
    }
}
