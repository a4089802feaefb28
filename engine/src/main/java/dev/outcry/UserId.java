package dev.outcry;

import dev.outcry.check.Text;

/**
 * The host's name for a bidder, a seller or an operator. Outcry keeps no accounts and authenticates nobody.
 *
 * @param value 1 to 255 bytes of UTF-8 without NUL, compared byte for byte
 */
public record UserId(String value) implements Comparable<UserId> {
    public UserId {
        Text.requireId("user id", value);
    }

    public static UserId of(String value) {
        return new UserId(value);
    }

    /** Orders ids as their UTF-8 bytes order, which is how every store pages them. */
    @Override
    public int compareTo(UserId other) {
        return Text.compare(value, other.value);
    }

    @Override
    public String toString() {
        return Text.printable(value);
    }
}
