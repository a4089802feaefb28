package dev.outcry.torture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code scripts/torture} with one fault of each kind, on servers of its own. */
class ShortTortureTest {
    @ParameterizedTest
    @ValueSource(strings = {"postgres", "mysql", "mariadb"})
    void everyPromiseHoldsThroughEveryKindOfFault(String database, @TempDir Path folder) throws Exception {
        // The URL is not used. It shows that the other tests run on this database, so that it is installed.
        String variable = "OUTCRY_" + database.toUpperCase(Locale.ROOT) + "_URL";
        assumeTrue(System.getenv(variable) != null || "true".equals(System.getenv("CI")), variable + " is not set");
        Path output = folder.resolve("output");
        int kinds = Faults.builtInNames().size() + 1;
        ProcessBuilder script = new ProcessBuilder(
                        "../scripts/torture",
                        database,
                        "--bids",
                        "8000",
                        "--faults",
                        Integer.toString(kinds),
                        "--minutes",
                        "5")
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        script.environment().put("OUTCRY_TORTURE_CLASSPATH", System.getProperty("java.class.path"));

        int status = script.start().waitFor();

        System.out.print(contentOf(output.toFile()));
        assertThat(status).as("the torture's exit status").isZero();
        assertThat(contentOf(output.toFile())).contains("crash-database=1", "Violations: 0");
    }
}
