package dev.outcry.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

class FlywayTest {
    private static final String POSTGRES_DEFINITION = """
            SELECT concat_ws(' ', attnum, attname, format_type(atttypid, atttypmod), attnotnull, attcollation,
                             (SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE adrelid = attrelid AND adnum = attnum))
                FROM pg_attribute WHERE attrelid = '%1$s'::regclass
            UNION ALL SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = '%1$s'::regclass
            UNION ALL SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = '%1$s'::regclass
            UNION ALL SELECT concat(reloptions, pg_get_viewdef(oid)) FROM pg_class WHERE oid = '%1$s'::regclass
            ORDER BY 1
            """;

    @ParameterizedTest
    @EnumSource
    void theSqlFilesUnderFlywayGiveTheSameSchemaAsMigrate(Scratch.Server server, @TempDir Path folder)
            throws IOException {
        try (Scratch byFlyway = new Scratch(server);
                Scratch byMigrate = new Scratch(server)) {
            copyFiles(server == Scratch.Server.POSTGRES ? "postgres" : "mysql", byFlyway.prefix(), folder);
            Flyway.configure()
                    .dataSource(byFlyway.url(), null, null)
                    .locations("filesystem:" + folder)
                    .table(byFlyway.prefix() + "flyway")
                    .baselineOnMigrate(true)
                    .baselineVersion("0")
                    .load()
                    .migrate();
            try (JdbcBidRepository repository = Vendor.ofUrl(byMigrate.url())
                    .orElseThrow()
                    .connect(byMigrate.url(), null, null, JdbcOptions.defaults().withTablePrefix(byMigrate.prefix()))) {
                repository.migrate();
            }

            assertThat(schemaOf(server, byFlyway))
                    .containsExactlyElementsOf(schemaOf(server, byMigrate))
                    .anyMatch(definition -> definition.contains("by_request"));
        }
    }

    /** Changes only the prefix, since a MySQL user may have no second database to test in. */
    private static void copyFiles(String module, String prefix, Path folder) throws IOException {
        for (Resource file : new PathMatchingResourcePatternResolver()
                .getResources("classpath:dev/outcry/" + module + "/schema/*.sql")) {
            Files.writeString(
                    folder.resolve(file.getFilename()),
                    file.getContentAsString(UTF_8).replace(JdbcOptions.DEFAULT_PREFIX, prefix));
        }
    }

    private static List<String> schemaOf(Scratch.Server server, Scratch database) {
        Stream<String> definitions = Stream.concat(database.tables().stream(), database.views().stream())
                .filter(table -> !table.endsWith("flyway"))
                .sorted()
                .map(table -> table + definitionOf(server, database, table));
        Object versions = database.sql().queryForList("SELECT * FROM " + database.prefix() + "schema_versions");
        return Stream.concat(definitions, Stream.of(versions.toString()))
                .map(definition -> definition.replace(database.schema(), ""))
                .toList();
    }

    private static List<String> definitionOf(Scratch.Server server, Scratch database, String table) {
        return server == Scratch.Server.POSTGRES
                ? database.sql().queryForList(POSTGRES_DEFINITION.formatted(table), String.class)
                : database.sql().query("SHOW CREATE TABLE " + table, (row, number) -> row.getString(2));
    }
}
