package dev.outcry.benchmarks;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.mysql.MySqlBidRepository;
import dev.outcry.postgres.PostgresBidRepository;
import dev.outcry.spi.BidRepository;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** A place to keep auctions: a database server, or memory. */
record Store(Kind kind, String url) {
    enum Kind {
        POSTGRES("PostgreSQL"),
        MYSQL("MySQL"),
        MARIADB("MariaDB"),
        MEMORY("Memory");

        private final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    /** Returns a table prefix that no other run uses, so that a server can be shared. */
    static String freshPrefix() {
        return "bench%08x_".formatted(ThreadLocalRandom.current().nextInt());
    }

    boolean isSql() {
        return kind != Kind.MEMORY;
    }

    boolean isPostgres() {
        return kind == Kind.POSTGRES;
    }

    /** Returns the column type of ids, as in Outcry's own tables. */
    String idType() {
        return isPostgres() ? "text COLLATE \"C\"" : "varbinary(255)";
    }

    /** Opens a migrated repository with default settings. */
    BidRepository open(String prefix) {
        if (!isSql()) {
            return InMemoryBidRepository.create();
        }
        JdbcOptions options = JdbcOptions.defaults().withTablePrefix(prefix);
        JdbcBidRepository repository = isPostgres()
                ? PostgresBidRepository.connect(url, null, null, options)
                : MySqlBidRepository.connect(url, null, null, options);
        repository.migrate();
        return repository;
    }

    <T> T withConnection(Sql.Work<T> work) {
        return Sql.using(() -> DriverManager.getConnection(url), work);
    }

    void execute(String... statements) {
        withConnection(connection -> {
            try (Statement statement = connection.createStatement()) {
                for (String sql : statements) {
                    statement.execute(sql);
                }
            }
            return true;
        });
    }

    /** Lists the tables or the views that have a prefix. */
    List<String> named(String prefix, String type) {
        return withConnection(connection -> Sql.list(
                connection,
                "SELECT table_name FROM information_schema.tables WHERE table_name LIKE ? AND table_type = ?",
                row -> row.getString(1),
                prefix + "%",
                type));
    }

    void drop(String prefix) {
        if (isSql()) {
            execute(Stream.concat(
                            named(prefix, "VIEW").stream().map(view -> "DROP VIEW " + view),
                            named(prefix, "BASE TABLE").stream().map(table -> "DROP TABLE " + table))
                    .toArray(String[]::new));
        }
    }

    /** Leaves out the URL, which holds a password. */
    @Override
    public String toString() {
        return kind.title;
    }
}
