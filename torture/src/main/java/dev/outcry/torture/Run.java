package dev.outcry.torture;

import static java.time.Duration.ofSeconds;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.mysql.MySqlBidRepository;
import dev.outcry.postgres.PostgresBidRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * What all processes of one run share.
 *
 * @param folder where the journals and logs go
 * @param began by {@link System#nanoTime}, which on Linux is one clock for all processes
 */
record Run(Path folder, long seed, long began, Options options) {
    static final int HOSTS = 3;

    /** Two writers, two lock waiters, the closer and the subscriber. */
    static final int POOL_SIZE = 6;

    static final Duration FROZEN_TIMEOUT = ofSeconds(1);

    static Run begin(Options options) throws IOException {
        return new Run(Files.createTempDirectory("outcry-torture."), options.seed(), System.nanoTime(), options);
    }

    static Run parse(List<String> words) {
        return new Run(
                Path.of(words.get(0)),
                Long.parseLong(words.get(1)),
                Long.parseLong(words.get(2)),
                new Options(words.subList(3, words.size())));
    }

    List<String> words() {
        return Stream.concat(
                        Stream.of(folder.toString(), Long.toString(seed), Long.toString(began)),
                        options.arguments().stream())
                .toList();
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    Path journal(int host, int life) {
        return folder.resolve("host-" + host + "." + life + ".journal");
    }

    /** Each run has tables of its own. */
    String tablePrefix() {
        return "torture_" + Long.toUnsignedString(began, Character.MAX_RADIX) + "_";
    }

    JdbcBidRepository connect(String url) {
        JdbcOptions settings = JdbcOptions.defaults()
                .withTablePrefix(tablePrefix())
                .withPoolSize(POOL_SIZE)
                .withFrozenTimeout(FROZEN_TIMEOUT);
        return url.startsWith("jdbc:postgresql:")
                ? PostgresBidRepository.connect(url, null, null, settings)
                : MySqlBidRepository.connect(url, null, null, settings);
    }
}
