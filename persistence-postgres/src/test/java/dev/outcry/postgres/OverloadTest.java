package dev.outcry.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a {@link Flood} in a JVM of its own. The properties {@code flood.auctions} and {@code flood.bids} resize it. */
class OverloadTest {
    @Test
    void aFloodedHouseInASmallHeapAnswersBusyStoresOnlyWhatItAcceptsAndRecovers(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        ProcessBuilder program = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Flood.class.getName(),
                        System.getProperty("flood.auctions", "100"),
                        System.getProperty("flood.bids", "15000"))
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        program.environment().put("OUTCRY_POSTGRES_URL", PostgresServer.POSTGRES.url());

        Process flood = program.start();
        try {
            assertThat(flood.waitFor(5, TimeUnit.MINUTES)).as("the flood ends").isTrue();
        } finally {
            flood.destroyForcibly();
            System.out.print(Files.readString(output));
        }

        assertThat(flood.exitValue()).isZero();
    }
}
