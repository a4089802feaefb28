package dev.outcry.jdbc.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.outcry.StoreException;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.jdbc.sql.Database;
import dev.outcry.jdbc.sql.Sql;
import dev.outcry.jdbc.sql.SqlFailure;
import dev.outcry.jdbc.sql.Transaction;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Applies the versioned SQL files, and checks a schema against this library. Each file ends by recording its version,
 * and the oldest version that a library may know and still work on it, so that old and new processes can overlap.
 */
public final class Migrations {
    private static final List<String> FILES = List.of("V1__auctions.sql");
    private static final Duration LOCK_WAIT = Duration.ofMinutes(10);
    private static final Pattern COMMENT = Pattern.compile("--.*");
    private static final Pattern STATEMENT_END = Pattern.compile(";\\s*");

    private final Database database;
    private final String prefix;

    public Migrations(Database database) {
        this.database = database;
        this.prefix = database.options().tablePrefix();
    }

    public void apply() {
        try (Transaction transaction = database.begin(LOCK_WAIT)) {
            transaction.waitWithoutLimit();
            database.dialect().lockMigrations(transaction);
            for (String file : FILES.subList(Math.min(workableVersion(transaction), FILES.size()), FILES.size())) {
                for (String statement : statementsOf(file)) {
                    transaction.execute(Sql.of(statement));
                    transaction.flush();
                }
            }
            transaction.commit();
        } catch (SqlFailure failure) {
            throw failure.report();
        }
    }

    public void requireCurrent() {
        int version = database.write(this::workableVersion);
        if (version < FILES.size()) {
            String found = version == 0
                    ? "Outcry's tables (" + prefix + "*) are missing from this database"
                    : "Outcry's schema is at version " + version + ", and this library needs " + FILES.size();
            throw new StoreException(
                    found + ". Call migrate() on the repository, or apply the SQL files in "
                            + database.dialect().migrationFolder() + ".",
                    false);
        }
    }

    /** Returns the schema's version, 0 if there is none, unless it has moved on too far for this library. */
    private int workableVersion(Transaction transaction) {
        if (transaction
                .fetch(database.dialect().tableExists(prefix + "schema_versions"), row -> true)
                .isEmpty()) {
            return 0;
        }
        Sql latest = Sql.of("SELECT MAX(version), MAX(oldest_library) FROM " + prefix + "schema_versions");
        Recorded recorded = transaction
                .fetch(latest, row -> new Recorded(row.integer(), row.integer()))
                .get(0);
        if (recorded.oldestLibrary() > FILES.size()) {
            throw new StoreException(
                    "Outcry's schema is at version " + recorded.version()
                            + ", which is too new for this library (version " + FILES.size()
                            + "). Upgrade the library.",
                    false);
        }
        return recorded.version();
    }

    private List<String> statementsOf(String file) {
        String path = database.dialect().migrationFolder() + "/" + file;
        try (InputStream in = requireNonNull(database.dialect().getClass().getResourceAsStream("/" + path), path)) {
            String script =
                    COMMENT.matcher(new String(in.readAllBytes(), UTF_8)).replaceAll("");
            return STATEMENT_END
                    .splitAsStream(script.replace(JdbcOptions.DEFAULT_PREFIX, prefix))
                    .map(String::strip)
                    .toList();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private record Recorded(int version, int oldestLibrary) {}
}
