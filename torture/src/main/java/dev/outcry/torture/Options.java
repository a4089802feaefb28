package dev.outcry.torture;

import static java.time.Duration.ofMinutes;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** The command line. The hosts get the same one. */
record Options(List<String> arguments) {
    static final String USAGE = """
            usage: scripts/torture [postgres|mysql|mariadb]... [OPTION VALUE]...
              --url URL            a running database; repeat it to give each JVM its own, and the first is checked
              --locks A[,B,C]      each JVM's lock strategy, of %s (own)
              --bids N             at least this many distinct bids (20000)
              --faults N           this many faults, spread over the bids (16)
              --seed N             fixes the faults' order, targets and lengths (random)
              --rate N             at most this many new bids a second (6000)
              --command NAME=TEXT  adds a fault: a shell command, which returns once the damage is repaired
              --only A,B           leaves out the other faults, of the commands and %s
              --minutes N          gives up after this long (30)
            """.formatted(Arrays.toString(LockStrategy.values()), Faults.builtInNames());

    private static final Set<String> NAMES =
            Set.of("--url", "--locks", "--bids", "--faults", "--seed", "--rate", "--command", "--only", "--minutes");

    Options {
        for (int i = 0; i < arguments.size(); i += 2) {
            if (!NAMES.contains(arguments.get(i)) || i + 1 == arguments.size()) {
                throw new IllegalArgumentException(arguments.get(i) + " is no option, or lacks its value");
            }
        }
        if (!arguments.contains("--url")) {
            throw new IllegalArgumentException("--url is required");
        }
    }

    String url(int host) {
        return inTurn(all("--url"), host);
    }

    LockStrategy locks(int host) {
        return LockStrategy.valueOf(
                inTurn(List.of(last("--locks").orElse("own").split(",")), host).toUpperCase(Locale.ROOT));
    }

    long bids() {
        return number("--bids", 20_000);
    }

    long faults() {
        return number("--faults", 16);
    }

    long seed() {
        return number("--seed", ThreadLocalRandom.current().nextInt(1_000_000));
    }

    long rate() {
        return number("--rate", 6_000);
    }

    Duration limit() {
        return ofMinutes(number("--minutes", 30));
    }

    List<String> commands() {
        return all("--command");
    }

    Optional<List<String>> only() {
        return last("--only").map(names -> List.of(names.split(",")));
    }

    private long number(String name, long otherwise) {
        return last(name).map(Long::parseLong).orElse(otherwise);
    }

    private Optional<String> last(String name) {
        return all(name).stream().reduce((earlier, later) -> later);
    }

    private List<String> all(String name) {
        return IntStream.range(0, arguments.size() / 2)
                .filter(pair -> arguments.get(2 * pair).equals(name))
                .mapToObj(pair -> arguments.get(2 * pair + 1))
                .toList();
    }

    private static String inTurn(List<String> values, int host) {
        return values.get(host % values.size());
    }
}
