package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What earlier batches left, so that it need not be read again for each bid. A memory counts only if its head is found
 * unchanged, by the batch's read or by its commit, so no answer ever rests on a stale one. It holds a bounded number of
 * standings, and forgets the auction used longest ago. Thread-safe.
 */
final class Recall {
    private static final int MAX_WEIGHT = 100_000;
    /** A head takes about as much memory as this many standings. */
    private static final int HEAD_WEIGHT = 5;
    /** After another process has written an auction, this many batches must find it untouched before reads are skipped. */
    private static final int TURNS_TO_TRUST = 3;

    private final Map<AuctionId, Memory> memories = new LinkedHashMap<>(16, 0.75f, true);
    private final Luck luck = new Luck();
    private volatile List<Subscriber> subscribers = List.of();
    private int weight;

    Luck luck() {
        return luck;
    }

    /** Returns the subscribers as they were last read. */
    List<Subscriber> subscribers() {
        return subscribers;
    }

    void keep(List<Subscriber> read) {
        subscribers = read;
    }

    synchronized Optional<Memory> of(AuctionId auction) {
        return Optional.ofNullable(memories.get(auction));
    }

    /**
     * Keeps an auction as it is now stored.
     *
     * @param found its head as the batch found it, if it existed
     * @param neededAll whether the batch needed every standing
     */
    synchronized void keep(Optional<StoredHead> found, StoredHead stored, AuctionState state, boolean neededAll) {
        Memory old = memories.remove(stored.id());
        int doubt = 0;
        if (old != null) {
            weight -= old.weight();
            doubt = found.isPresent() && old.isOf(found.get()) ? Math.max(0, old.doubt() - 1) : TURNS_TO_TRUST;
        }
        if (state.head().board().status() != Status.CLOSED) {
            Memory memory = new Memory(stored, state, doubt, neededAll);
            memories.put(stored.id(), memory);
            weight += memory.weight();
        }
        for (Iterator<Memory> oldest = memories.values().iterator(); weight > MAX_WEIGHT; oldest.remove()) {
            weight -= oldest.next().weight();
        }
    }

    /** An auction as it was stored at one version. */
    record Memory(StoredHead stored, AuctionState state, int doubt, boolean neededAll) {
        /** The version alone would not tell apart two commits that reached it, of which a failover lost the first. */
        boolean isOf(StoredHead found) {
            return stored.equals(found);
        }

        /** Returns whether a user's standing will probably not have to be read. */
        boolean probablyKnows(UserId user) {
            return doubt == 0 && state.knows(user);
        }

        /** Returns whether the next batch will probably need every standing, and find that some have changed. */
        boolean probablyLags() {
            return doubt > 0 && neededAll;
        }

        /**
         * Returns the entries since this memory that are worth going through to bring it up to date. Past as many as there are
         * standings, it is cheaper to read those.
         */
        Optional<ReadSet.Range> gap() {
            Head head = stored.head();
            return state.holdsEveryStanding() && head.paddles() > 0
                    ? Optional.of(new ReadSet.Range(
                            head.id(), head.tip().entry() + 1, head.tip().entry() + head.paddles()))
                    : Optional.empty();
        }

        /** Asks for the standings that changed in the gap, and for the entry before it, which shows that the log is the same. */
        void askForGap(ReadSet wanted) {
            gap().ifPresent(gap -> wanted.withRange(gap.auction(), gap.first() - 1, gap.first() - 1)
                    .namedStandings()
                    .add(gap));
        }

        boolean endsWith(LogEntry entry) {
            Head head = stored.head();
            return entry.number() == head.tip().entry()
                    && entry.at().equals(head.tip().at())
                    && entry.board().equals(head.board());
        }

        private int weight() {
            int all = HEAD_WEIGHT + state.standingsHeld();
            // Where each bid needs every standing, forgetting them would only have them read again at once.
            return neededAll ? Math.min(all, MAX_WEIGHT / 4) : all;
        }
    }
}
