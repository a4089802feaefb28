package dev.outcry.house;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.check.Checks;
import dev.outcry.rules.Head;
import dev.outcry.rules.Views;
import dev.outcry.spi.Mark;
import dev.outcry.spi.Timed;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a list, as a number, an id or both, and its form in a URL.  */
record Cursor(long number, String id) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,18})\\.([\\w-]{0,340})");

    static Cursor at(long number) {
        return new Cursor(number, "");
    }

    static Cursor at(String id) {
        return new Cursor(0, id);
    }

    static Cursor at(Mark mark) {
        return new Cursor(
                TimeUnit.MICROSECONDS.convert(Duration.between(Instant.EPOCH, mark.at())),
                mark.auction().value());
    }

    static Optional<AuctionId> auction(Paging paging) {
        return of(paging).map(cursor -> AuctionId.of(cursor.requiredId()));
    }

    static Optional<Mark> mark(Paging paging) {
        return of(paging)
                .map(cursor -> new Mark(
                        Instant.EPOCH.plus(cursor.number, ChronoUnit.MICROS), AuctionId.of(cursor.requiredId())));
    }

    static Page<AuctionView> viewsById(Timed<Head> heads, Paging paging) {
        return page(heads.rows(), paging, head -> at(head.id().value()), head -> Views.forPublic(head, heads.now()));
    }

    static Optional<Cursor> of(Paging paging) {
        return Checks.present("paging", paging).cursor().map(Cursor::parse);
    }

    /** Cuts a page from rows that were read with a limit of one more than its size. */
    static <R, T> Page<T> page(List<R> rows, Paging paging, Function<R, Cursor> place, Function<R, T> item) {
        List<R> shown = rows.subList(0, Math.min(rows.size(), paging.size()));
        Optional<Paging> next = rows.size() > shown.size()
                ? Optional.of(place.apply(shown.get(shown.size() - 1)).next(paging))
                : Optional.empty();
        return new Page<>(shown.stream().map(item).toList(), next);
    }

    Paging next(Paging paging) {
        return Paging.after(
                number + "." + Base64.getUrlEncoder().withoutPadding().encodeToString(id.getBytes(UTF_8)),
                paging.size());
    }

    /** Returns the id, for a list whose cursors always have one. */
    String requiredId() {
        if (id.isEmpty()) {
            throw foreign();
        }
        return id;
    }

    private static Cursor parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || parts.group(2).length() % 4 == 1) {
            throw foreign();
        }
        byte[] bytes = Base64.getUrlDecoder().decode(parts.group(2));
        String id = new String(bytes, UTF_8);
        if (id.indexOf(0) >= 0 || !Arrays.equals(id.getBytes(UTF_8), bytes)) {
            throw foreign();
        }
        return new Cursor(Long.parseLong(parts.group(1)), id);
    }

    private static IllegalArgumentException foreign() {
        return new IllegalArgumentException("cursor does not come from this list");
    }
}
