package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import dev.outcry.spi.Key;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The waiting tasks of one auction or group of linked lots, in arrival order, and what its last attempts have taught. At most
 * one thread has a lane at a time; {@link Lanes} guards the queue.
 */
final class Lane {
    private static final long FIRST_BACKOFF_NANOS = 500_000;
    private static final int DOUBLINGS = 7;

    final Key.Auction key;
    final Deque<Pending<?>> queue = new ArrayDeque<>();

    /** The auctions whose tasks come here. */
    final List<AuctionId> auctions = new ArrayList<>(1);

    /** How many tasks an attempt has taken out. They keep their places, since they may come back. */
    int inFlight;

    private Optional<AuctionId> joins = Optional.empty();
    private int maxLanes = Integer.MAX_VALUE;
    private int maxTasks = Integer.MAX_VALUE;
    private boolean looksUpRequests;
    private int setbacks;

    Lane(AuctionId auction) {
        this.key = new Key.Auction(auction);
    }

    /** Returns the auction whose lane this one is to become part of. */
    Optional<AuctionId> joins() {
        return joins;
    }

    /** Returns the most lanes in a batch that this one joins. */
    int maxLanes() {
        return maxLanes;
    }

    /** Returns the most tasks that one batch takes from this lane. */
    int maxTasks() {
        return maxTasks;
    }

    boolean looksUpRequests() {
        return looksUpRequests;
    }

    /** Returns whether the lane has been turned away often enough that a closing house should not wait for it. */
    boolean isStuck() {
        return setbacks > DOUBLINGS;
    }

    void join(AuctionId auction) {
        joins = Optional.of(auction);
    }

    void goAlone() {
        maxLanes = 1;
    }

    /** Keeps to half as many lanes as a batch that failed, to find the auction at fault. */
    void halveLanes(int failed) {
        maxLanes = Math.max(1, failed / 2);
    }

    /** Keeps to half as many tasks as a batch that failed, to find the task at fault. */
    void halveTasks(int failed) {
        maxTasks = Math.max(1, failed / 2);
    }

    /** Reads first and looks up every request id, because a stored one may be what made the last commit conflict. */
    void lookUpRequests() {
        looksUpRequests = true;
    }

    void succeeded() {
        maxLanes = Integer.MAX_VALUE;
        maxTasks = Integer.MAX_VALUE;
        looksUpRequests = false;
        setbacks = 0;
    }

    /** Returns how long to rest before the next try: not at all the first time, then for a random, growing while. */
    long nextBackoffNanos() {
        int earlier = setbacks++;
        return earlier == 0
                ? 0
                : ThreadLocalRandom.current().nextLong(FIRST_BACKOFF_NANOS << Math.min(earlier, DOUBLINGS));
    }
}
