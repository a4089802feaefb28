package dev.outcry;

/** Which way the price moves. */
public enum Direction {
    /** Buyers compete, and higher is better. */
    ASCENDING,
    /** Suppliers compete, and lower is better. */
    REVERSE;

    /** Returns whether {@code amount} is strictly better than {@code other}. */
    public boolean beats(long amount, long other) {
        return this == ASCENDING ? amount > other : amount < other;
    }

    /** Returns whether {@code amount} is at least as good as {@code other}. */
    public boolean reaches(long amount, long other) {
        return amount == other || beats(amount, other);
    }
}
