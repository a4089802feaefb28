package dev.outcry;

import dev.outcry.check.Checks;
import java.util.Optional;

/**
 * Which page to read.
 *
 * @param size from 1 to {@link #MAX_SIZE}
 * @param cursor where the page before ended: opaque, safe in a URL, and good only for the list that it came from
 */
public record Paging(int size, Optional<String> cursor) {
    public static final int MAX_SIZE = 1_000;

    public Paging {
        Checks.require(size >= 1 && size <= MAX_SIZE, "page size must be from 1 to 1,000");
        Checks.present("cursor", cursor);
    }

    public static Paging first(int size) {
        return new Paging(size, Optional.empty());
    }

    public static Paging after(String cursor, int size) {
        return new Paging(size, Optional.of(Checks.present("cursor", cursor)));
    }
}
