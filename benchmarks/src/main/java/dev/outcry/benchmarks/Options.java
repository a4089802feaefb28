package dev.outcry.benchmarks;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command line, and the servers that the environment names. */
record Options(
        List<Scenario> scenarios,
        List<Store> stores,
        List<Recipe> baselines,
        List<Integer> pools,
        Duration jit,
        Timing probe,
        Timing measure,
        int rounds,
        double scale,
        Optional<URI> redis,
        Optional<Path> svg) {

    static String usage() {
        return """
                usage: scripts/benchmark [--OPTION=VALUE]...

                  --scenarios=LIST  default all: %s
                  --stores=LIST     default all with an OUTCRY_<NAME>_URL: postgres,mysql,mariadb,memory
                  --baselines=LIST  or none, default all: %s
                  --pools=LIST      pool sizes to try for each baseline, default 2,4,16,80
                  --jit=SECONDS     warm-up once for each store, default 5
                  --probe=SECONDS   time for each baseline at each pool size, default 0.3
                  --warmup=SECONDS  warm-up before each measurement, default 1
                  --time=SECONDS    length of each measurement, default 2
                  --rounds=COUNT    how often the contenders take turns, default 3
                  --scale=FACTOR    multiplies the sizes of stored data sets, default 1
                  --svg=PATH        where to write a chart of the headline ratios""".formatted(names(Scenario.values()), names(Recipe.values()));
    }

    static Options parse(List<String> args, Map<String, String> environment) {
        Map<String, String> given = new HashMap<>();
        for (String arg : args) {
            int equals = arg.indexOf('=');
            if (!arg.startsWith("--") || equals < 0) {
                throw new IllegalArgumentException("Expected --OPTION=VALUE, not " + arg);
            }
            given.put(arg.substring(2, equals), arg.substring(equals + 1));
        }
        Function<String, Optional<String>> take = name -> Optional.ofNullable(given.remove(name));
        Optional<URI> redis =
                Optional.ofNullable(environment.get("OUTCRY_REDIS_URL")).map(URI::create);
        Duration probe = seconds(take.apply("probe").orElse("0.3"));
        Options options = new Options(
                choose(Scenario.values(), take.apply("scenarios")),
                stores(take.apply("stores"), environment),
                choose(Recipe.values(), take.apply("baselines")).stream()
                        .filter(recipe -> recipe != Recipe.REDIS_LOCK || redis.isPresent())
                        .toList(),
                split(take.apply("pools").orElse("2,4,16,80"))
                        .map(Integer::valueOf)
                        .toList(),
                seconds(take.apply("jit").orElse("5")),
                new Timing(probe.dividedBy(3), probe),
                new Timing(
                        seconds(take.apply("warmup").orElse("1")),
                        seconds(take.apply("time").orElse("2"))),
                Integer.parseInt(take.apply("rounds").orElse("3")),
                Double.parseDouble(take.apply("scale").orElse("1")),
                redis,
                take.apply("svg").map(Path::of));
        if (!given.isEmpty()) {
            throw new IllegalArgumentException("Unknown option " + given.keySet());
        }
        return options;
    }

    /** Returns the size that a data set has in this run. */
    int scaled(int size) {
        return (int) Math.max(1, Math.round(size * scale));
    }

    static String argument(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<Store> stores(Optional<String> list, Map<String, String> environment) {
        List<Store> stores = new ArrayList<>();
        for (Store.Kind kind : choose(Store.Kind.values(), list)) {
            String variable = "OUTCRY_" + kind.name() + "_URL";
            String url = kind == Store.Kind.MEMORY ? "" : environment.get(variable);
            if (url != null) {
                stores.add(new Store(kind, url));
            } else if (list.isPresent()) {
                throw new IllegalArgumentException(variable + " is not set");
            }
        }
        return stores;
    }

    private static <E extends Enum<E>> List<E> choose(E[] all, Optional<String> list) {
        return list.map(names -> split(names)
                        .filter(name -> !name.equals("none"))
                        .map(name -> Stream.of(all)
                                .filter(choice -> argument(choice).equals(name))
                                .findFirst()
                                .orElseThrow(() -> new IllegalArgumentException(name + " is not one of " + names(all))))
                        .toList())
                .orElse(List.of(all));
    }

    private static String names(Enum<?>[] all) {
        return Stream.of(all).map(Options::argument).collect(Collectors.joining(","));
    }

    private static Stream<String> split(String list) {
        return Arrays.stream(list.split(",", -1));
    }

    private static Duration seconds(String number) {
        return Duration.ofMillis(Math.round(Double.parseDouble(number) * 1_000));
    }
}
