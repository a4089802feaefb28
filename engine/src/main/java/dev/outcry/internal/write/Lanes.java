package dev.outcry.internal.write;

import static java.util.Objects.requireNonNullElseGet;

import dev.outcry.AuctionId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;

/**
 * The bounded queue in front of the writers: a lane for each auction that has tasks waiting. A lane is ready, handed
 * to a waiter, resting or in a thread's hands, and exists only while it is one of those.
 */
final class Lanes {
    /** Where a lane goes after an attempt. */
    enum Next {
        READY,
        /** Somebody else holds its lock: wait for that apart. */
        CONTENDED,
        BACK_OFF
    }

    private static final int MAX_TASKS_PER_BATCH = 1_000;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition laneReady = lock.newCondition();
    private final Condition laneContended = lock.newCondition();
    private final Map<AuctionId, Lane> lanes = new HashMap<>();
    private final Deque<Lane> ready = new ArrayDeque<>();
    private final Deque<Lane> contended = new ArrayDeque<>();
    private final ScheduledExecutorService timer;
    private final int capacity;
    private int waiting;
    private int idleWaiters;
    private boolean closed;

    Lanes(int capacity, ScheduledExecutorService timer) {
        this.capacity = capacity;
        this.timer = timer;
    }

    int depth() {
        lock.lock();
        try {
            return waiting;
        } finally {
            lock.unlock();
        }
    }

    /**
     * Queues a task, if there is room. A lane may hold only as many as would still fit beside it, so that a stuck auction
     * cannot take the room of the others.
     *
     * @param firstLinked whose lane the task takes, unless earlier tasks for its auction are waiting elsewhere
     */
    boolean offer(Pending<?> pending, AuctionId firstLinked) {
        AuctionId auction = pending.task().auction();
        lock.lock();
        try {
            if (closed) {
                throw new IllegalStateException("The house is closed");
            }
            Lane own = lanes.get(auction);
            Lane lane = own == null ? lanes.get(firstLinked) : own;
            if ((lane == null ? 0 : lane.queue.size() + lane.inFlight) >= capacity - waiting) {
                return false;
            }
            route(auction, lane == null ? open(firstLinked) : lane).queue.add(pending);
            waiting++;
            return true;
        } finally {
            lock.unlock();
        }
    }

    /** Waits for ready lanes, and takes as many as make one batch. Returns none once the queue is closed and empty. */
    List<Lane> awaitReady() {
        lock.lock();
        try {
            while (ready.isEmpty() && !isFinished()) {
                laneReady.awaitUninterruptibly();
            }
            List<Lane> batch = new ArrayList<>();
            int maxLanes = Integer.MAX_VALUE;
            int tasks = 0;
            while (!ready.isEmpty() && tasks < MAX_TASKS_PER_BATCH) {
                Lane lane = ready.element();
                maxLanes = Math.min(maxLanes, lane.maxLanes());
                if (batch.size() >= maxLanes) {
                    break;
                }
                batch.add(ready.remove());
                tasks += lane.queue.size();
            }
            if (!ready.isEmpty()) {
                laneReady.signal();
            }
            return batch;
        } finally {
            lock.unlock();
        }
    }

    /** Waits for one lane whose lock somebody else holds. Returns none once the queue is closed and empty. */
    List<Lane> awaitContended() {
        lock.lock();
        try {
            idleWaiters++;
            while (contended.isEmpty() && !isFinished()) {
                laneContended.awaitUninterruptibly();
            }
            idleWaiters--;
            return contended.isEmpty() ? List.of() : List.of(contended.remove());
        } finally {
            lock.unlock();
        }
    }

    /** Takes the tasks for one batch out of the caller's lanes. Until then they can still time out. */
    Map<Lane, List<Pending<?>>> drain(List<Lane> batch) {
        Map<Lane, List<Pending<?>>> taken = new LinkedHashMap<>();
        lock.lock();
        try {
            for (Lane lane : batch) {
                List<Pending<?>> tasks = new ArrayList<>();
                int most = Math.min(lane.maxTasks(), MAX_TASKS_PER_BATCH);
                while (!lane.queue.isEmpty() && tasks.size() < most) {
                    tasks.add(lane.queue.remove());
                }
                lane.inFlight = tasks.size();
                taken.put(lane, tasks);
            }
            return taken;
        } finally {
            lock.unlock();
        }
    }

    /** Returns the unanswered tasks of a batch to the front of their lane, and frees the places of the others. */
    void putBack(Lane lane, List<Pending<?>> unanswered) {
        lock.lock();
        try {
            for (int i = unanswered.size() - 1; i >= 0; i--) {
                lane.queue.addFirst(unanswered.get(i));
            }
            waiting -= lane.inFlight - unanswered.size();
            lane.inFlight = 0;
        } finally {
            lock.unlock();
        }
    }

    /**
     * Hands a lane back.
     *
     * @return the tasks that are out of time or, once the queue is closed, that could not go through at once
     */
    List<Pending<?>> release(Lane lane, Next next) {
        List<Pending<?>> givenUp = new ArrayList<>();
        lock.lock();
        try {
            long now = System.nanoTime();
            long backoff = next == Next.READY ? 0 : lane.nextBackoffNanos();
            remove(lane, pending -> pending.isOverdue(now) || (closed && lane.isStuck()), givenUp);
            if (lane.queue.isEmpty()) {
                lane.auctions.forEach(lanes::remove);
                wakeAllIfFinished();
            } else if (lane.joins().isPresent()) {
                join(lane, lane.joins().get());
            } else if (next == Next.CONTENDED && !closed && idleWaiters > contended.size()) {
                contended.add(lane);
                laneContended.signal();
            } else if (backoff == 0) {
                makeReady(lane);
            } else {
                var unused = timer.schedule(() -> makeReady(lane), backoff, TimeUnit.NANOSECONDS);
            }
            return givenUp;
        } finally {
            lock.unlock();
        }
    }

    /** Takes out the waiting tasks that are out of time. */
    List<Pending<?>> expire() {
        List<Pending<?>> overdue = new ArrayList<>();
        lock.lock();
        try {
            long now = System.nanoTime();
            lanes.values().forEach(lane -> remove(lane, pending -> pending.isOverdue(now), overdue));
            return overdue;
        } finally {
            lock.unlock();
        }
    }

    /** Admits nothing more. The threads go on until the lanes are empty. */
    void close() {
        lock.lock();
        try {
            closed = true;
            wakeAllIfFinished();
        } finally {
            lock.unlock();
        }
    }

    private Lane open(AuctionId auction) {
        Lane lane = new Lane(auction);
        route(auction, lane);
        makeReady(lane);
        return lane;
    }

    /** Sends a lane's tasks, and those that come after them, to another auction's for as long as that lasts. */
    private void join(Lane lane, AuctionId auction) {
        lane.auctions.forEach(lanes::remove);
        Lane joined = requireNonNullElseGet(lanes.get(auction), () -> open(auction));
        joined.queue.addAll(lane.queue);
        lane.auctions.forEach(own -> route(own, joined));
    }

    private Lane route(AuctionId auction, Lane lane) {
        if (lanes.putIfAbsent(auction, lane) == null) {
            lane.auctions.add(auction);
        }
        return lane;
    }

    private void makeReady(Lane lane) {
        lock.lock();
        try {
            ready.add(lane);
            laneReady.signal();
        } finally {
            lock.unlock();
        }
    }

    /** Every task has the same patience, so those to remove are at the front, or soon will be after a join. */
    private void remove(Lane lane, Predicate<Pending<?>> which, List<Pending<?>> removed) {
        while (!lane.queue.isEmpty() && which.test(lane.queue.element())) {
            removed.add(lane.queue.remove());
            waiting--;
        }
    }

    private boolean isFinished() {
        return closed && lanes.isEmpty();
    }

    private void wakeAllIfFinished() {
        if (isFinished()) {
            laneReady.signalAll();
            laneContended.signalAll();
        }
    }
}
