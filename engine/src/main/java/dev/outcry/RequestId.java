package dev.outcry;

import dev.outcry.check.Text;
import java.util.UUID;

/**
 * What makes a bid safe to send again. The client picks one for each press of the button and keeps it through every
 * retry. It is scoped to the auction and the bidder, across relists.
 *
 * @param value 1 to 255 bytes of UTF-8 without NUL, compared byte for byte
 */
public record RequestId(String value) {
    public RequestId {
        Text.requireId("request id", value);
    }

    public static RequestId of(String value) {
        return new RequestId(value);
    }

    /** Returns a fresh id. Keep it for retries: a retry under a new id is a new bid. */
    public static RequestId random() {
        return new RequestId(UUID.randomUUID().toString());
    }

    @Override
    public String toString() {
        return Text.printable(value);
    }
}
