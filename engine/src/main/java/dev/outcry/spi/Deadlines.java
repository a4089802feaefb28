package dev.outcry.spi;

import dev.outcry.rules.Head;
import java.time.Duration;

/** The index of every auction's {@link Head#nextTransition}. */
public interface Deadlines {
    /** Returns the earliest deadlines after a place, whether or not they are due. */
    Timed<Mark> after(Mark place, int limit);

    /** Returns how far the first of some deadlines was overdue when it was read: zero if it was not. */
    static Duration lagOf(Timed<Mark> earliest) {
        return earliest.rows().stream()
                .findFirst()
                .map(first -> Duration.between(first.at(), earliest.now()))
                .filter(lag -> !lag.isNegative())
                .orElse(Duration.ZERO);
    }
}
