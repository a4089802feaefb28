package dev.outcry.spi;

import dev.outcry.rules.Head;

/** The index of every auction's {@link Head#nextTransition}. */
public interface Deadlines {
    /** Returns the earliest deadlines after a place, whether or not they are due. */
    Timed<Mark> after(Mark place, int limit);
}
