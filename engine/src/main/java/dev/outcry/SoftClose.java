package dev.outcry;

import dev.outcry.check.Checks;
import java.time.Duration;
import java.util.OptionalInt;

/**
 * Extends the end when the price or the leader changes late, so that rivals can answer.
 *
 * @param window a change with at most this much time left extends the end
 * @param cap the most extensions in one round, if there is a limit
 */
public record SoftClose(Duration window, Duration extension, CountedFrom countedFrom, OptionalInt cap) {
    public SoftClose {
        window = Checks.positiveSpan("soft-close window", window);
        extension = Checks.positiveSpan("soft-close extension", extension);
        Checks.present("countedFrom", countedFrom);
        Checks.require(Checks.present("cap", cap).orElse(1) > 0, "soft-close cap must be positive");
    }

    /** Adds the extension to the end: with 37 s left and an extension of 90 s, 127 s are left. */
    public static SoftClose addingToEnd(Duration window, Duration extension) {
        return new SoftClose(window, extension, CountedFrom.END, OptionalInt.empty());
    }

    /** Counts the extension from the bid: with 37 s left and an extension of 120 s, 120 s are left. */
    public static SoftClose countingFromBid(Duration window, Duration extension) {
        return new SoftClose(window, extension, CountedFrom.BID, OptionalInt.empty());
    }

    /** Returns this rule with a limit on the number of extensions. */
    public SoftClose atMost(int extensions) {
        return new SoftClose(window, extension, countedFrom, OptionalInt.of(extensions));
    }

    /** Where an extension starts. */
    public enum CountedFrom {
        END,
        BID
    }
}
