package dev.outcry;

/**
 * The host's name for a bidder, a seller or an operator. Outcry keeps no accounts and authenticates nobody.
 *
 * @param value 1 to 255 bytes of UTF-8 without NUL, compared byte for byte
 */
public record UserId(String value) {
    public UserId {
        Text.requireId("user id", value);
    }

    public static UserId of(String value) {
        return new UserId(value);
    }

    @Override
    public String toString() {
        return Text.printable(value);
    }
}
