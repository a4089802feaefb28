package dev.outcry.jdbc.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A short list in one column: its items percent-encoded, with commas between, and null for none. */
final class ListText {
    private ListText() {}

    static <T> Optional<String> write(Collection<T> items, Function<T, String> text) {
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(items.stream()
                        .map(item -> URLEncoder.encode(text.apply(item), UTF_8))
                        .collect(Collectors.joining(",")));
    }

    static <T> List<T> read(Optional<String> column, Function<String, T> item) {
        return column.map(text -> Arrays.stream(text.split(",", -1))
                        .map(one -> item.apply(URLDecoder.decode(one, UTF_8)))
                        .toList())
                .orElse(List.of());
    }
}
