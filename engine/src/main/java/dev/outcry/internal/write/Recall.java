package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.Status;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.Links;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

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
    private final Map<AuctionId, AuctionId> firstLinked = new ConcurrentHashMap<>();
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

    /** Returns the first lot of an auction's group, as far as is remembered, or else the auction. Callers take no lock for it. */
    AuctionId firstLinkedTo(AuctionId auction) {
        return firstLinked.getOrDefault(auction, auction);
    }

    synchronized Optional<Memory> of(AuctionId auction) {
        return Optional.ofNullable(memories.get(auction));
    }

    /**
     * Keeps an auction as it is now stored.
     *
     * @param found its head as the batch found it, if it existed
     *
     */
    synchronized void keep(Optional<StoredHead> found, StoredHead stored, AuctionState state) {
        Memory old = memories.remove(stored.id());
        int doubt = 0;
        if (old != null) {
            weight -= weightOf(old);
            doubt = found.isPresent() && old.isOf(found.get()) ? Math.max(0, old.doubt() - 1) : TURNS_TO_TRUST;
        }
        Links.firstOfGroup(state.head())
                .ifPresentOrElse(first -> firstLinked.put(stored.id(), first), () -> firstLinked.remove(stored.id()));
        if (state.head().board().status() != Status.CLOSED) {
            Memory memory = new Memory(stored, state, doubt);
            memories.put(stored.id(), memory);
            weight += weightOf(memory);
        }
        for (Iterator<Memory> oldest = memories.values().iterator(); weight > MAX_WEIGHT; oldest.remove()) {
            forget(oldest.next());
        }
    }

    private void forget(Memory memory) {
        weight -= weightOf(memory);
        firstLinked.remove(memory.stored().id());
    }

    private static int weightOf(Memory memory) {
        int all = HEAD_WEIGHT + memory.state().standingsHeld();
        // Where each bid needs every standing, forgetting them would only have them read again at once.
        return memory.isNeededWhole() ? Math.min(all, MAX_WEIGHT / 4) : all;
    }
}
