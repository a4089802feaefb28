package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.rules.AuctionState;
import dev.outcry.spi.StoredHead;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The standings that earlier batches left, so that a bidder's need not be read again for each of their bids. They count
 * only under a head that has just been read and is the very one that they were stored with, so no decision ever rests on
 * a stale one. It holds a bounded number, and forgets the auction used longest ago. Thread-safe.
 */
final class Recall {
    private static final int MAX_WEIGHT = 100_000;

    /** A head takes about as much memory as this many standings. */
    private static final int HEAD_WEIGHT = 5;

    /** After another process has written an auction, this many batches must find it untouched before reads are skipped. */
    private static final int TURNS_TO_TRUST = 3;

    private final Map<AuctionId, Memory> memories = new LinkedHashMap<>(16, 0.75f, true);
    private int weight;

    synchronized Optional<Memory> of(AuctionId auction) {
        return Optional.ofNullable(memories.get(auction));
    }

    /**
     * Keeps an auction's state as it is now stored.
     *
     * @param read its head as the batch found it, if it existed
     */
    synchronized void keep(Optional<StoredHead> read, long version, AuctionState state) {
        AuctionId id = state.head().id();
        Memory old = memories.remove(id);
        int doubt = 0;
        if (old != null) {
            weight -= old.weight();
            doubt = read.isPresent() && old.isOf(read.get()) ? Math.max(0, old.doubt() - 1) : TURNS_TO_TRUST;
        }
        if (state.head().board().status() != Status.CLOSED) {
            Memory memory = new Memory(version, state, doubt);
            memories.put(id, memory);
            weight += memory.weight();
        }
        for (Iterator<Memory> oldest = memories.values().iterator(); weight > MAX_WEIGHT; oldest.remove()) {
            weight -= oldest.next().weight();
        }
    }

    /** An auction as it was stored at one version. */
    record Memory(long version, AuctionState state, int doubt) {
        /** The version alone would not tell apart an id that was purged and used again, or a commit lost in a failover. */
        boolean isOf(StoredHead stored) {
            return stored.version() == version && stored.head().equals(state.head());
        }

        /** Returns whether a user's standing will probably not have to be read. */
        boolean probablyKnows(UserId user) {
            return doubt == 0 && state.knows(user);
        }

        private int weight() {
            return HEAD_WEIGHT + state.standingsHeld();
        }
    }
}
