package dev.outcry.spi;

import dev.outcry.AuctionId;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;

/** A place in a list that is ordered by a time and then by id. */
public record Mark(Instant at, AuctionId auction) implements Comparable<Mark> {
    private static final Comparator<Mark> ORDER = Comparator.comparing(Mark::at).thenComparing(Mark::auction);

    /** The place before every auction. */
    public static final Mark FIRST = before(Instant.EPOCH);

    /** Returns a place after every auction at an earlier time, and before every one at this time or later. */
    public static Mark before(Instant time) {
        // No id of 255 bytes or fewer sorts after 63 of the last code point and the last of three bytes.
        return new Mark(
                time.minus(1, ChronoUnit.MICROS),
                AuctionId.of(Character.toString(Character.MAX_CODE_POINT).repeat(63) + (char) 0xFFFF));
    }

    @Override
    public int compareTo(Mark other) {
        return ORDER.compare(this, other);
    }
}
