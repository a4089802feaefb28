package dev.outcry;

import dev.outcry.check.Text;

/**
 * The host's name for an auction. It stays the same across relists.
 *
 * @param value 1 to 255 bytes of UTF-8 without NUL, compared byte for byte
 */
public record AuctionId(String value) implements Comparable<AuctionId> {
    public AuctionId {
        Text.requireId("auction id", value);
    }

    public static AuctionId of(String value) {
        return new AuctionId(value);
    }

    /** Orders ids as their UTF-8 bytes order, which is how every store pages them. */
    @Override
    public int compareTo(AuctionId other) {
        return Text.compare(value, other.value);
    }

    @Override
    public String toString() {
        return Text.printable(value);
    }
}
