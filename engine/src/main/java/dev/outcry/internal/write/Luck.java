package dev.outcry.internal.write;

import dev.outcry.spi.Commit;

/**
 * Says whether deciding from memory is worth a try. It is while this house has its auctions to itself and its bidders are
 * unrestricted. Each miss doubles the number of batches that read first, and each hit takes one off. Thread-safe.
 */
final class Luck {
    private static final int LEAST_PENALTY = 8;
    private static final int MOST_PENALTY = 8_192;

    private int penalty;
    private int toSitOut;

    synchronized boolean isWorthATry() {
        if (toSitOut == 0) {
            return true;
        }
        toSitOut--;
        return false;
    }

    /** Notes what became of a commit that rested on premises. */
    synchronized void note(Commit result) {
        if (result instanceof Commit.Committed) {
            penalty = Math.max(0, penalty - 1);
        } else {
            penalty = Math.max(LEAST_PENALTY, Math.min(2 * penalty, MOST_PENALTY));
            toSitOut = penalty;
        }
    }
}
