package dev.outcry.internal.write;

import dev.outcry.StoreException;
import dev.outcry.internal.Threads;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Takes every change from its caller to its commit. Writers batch whatever is waiting and take only the locks that are
 * free. Waiters each queue for one lock that is held elsewhere, so that no writer ever does. Thread-safe.
 *
 * <p>The futures complete on these threads, so only the house's own code may be chained onto them.
 */
public final class WritePath {
    static final Logger LOG = System.getLogger("dev.outcry");

    private static final int WAITERS = 2;
    private static final Duration LOCK_WAIT = Duration.ofSeconds(1);
    private static final long EXPIRY_MILLIS = 50;
    private static final long WARNING_GAP_NANOS = Duration.ofSeconds(5).toNanos();

    private final BidRepository repository;
    private final LockProvider locks;
    private final Duration patience;
    private final ScheduledExecutorService timer;
    private final Lanes queue;
    private final Recall recall = new Recall();
    private final List<Thread> workers = new ArrayList<>();
    private final List<BiConsumer<Changes, Instant>> listeners = new CopyOnWriteArrayList<>();
    private volatile IntConsumer batchListener = commands -> {};
    private volatile Optional<Instant> storeTime = Optional.empty();
    private volatile long storeTimeSeenAt;
    private volatile long warnedAt = System.nanoTime() - WARNING_GAP_NANOS;

    private WritePath(BidRepository repository, LockProvider locks, Settings settings, Threads threads) {
        this.repository = repository;
        this.locks = locks;
        this.patience = settings.patience();
        this.timer = Executors.newSingleThreadScheduledExecutor(threads.named("timer"));
        this.queue = new Lanes(settings.queueCapacity(), timer);
    }

    public static WritePath start(BidRepository repository, LockProvider locks, Settings settings, Threads threads) {
        WritePath path = new WritePath(repository, locks, settings, threads);
        for (int i = 0; i < settings.writers(); i++) {
            path.workers.add(threads.start("writer", () -> path.work(path.queue::awaitReady, Duration.ZERO)));
        }
        for (int i = 0; i < WAITERS; i++) {
            path.workers.add(threads.start("waiter", () -> path.work(path.queue::awaitContended, LOCK_WAIT)));
        }
        var unused = path.timer.scheduleWithFixedDelay(
                () -> path.giveUp(path.queue.expire()), EXPIRY_MILLIS, EXPIRY_MILLIS, TimeUnit.MILLISECONDS);
        return path;
    }

    /** Has a listener told of every commit, with the store's time. It runs on a writer, so it only takes a hint. */
    public void onCommit(BiConsumer<Changes, Instant> listener) {
        listeners.add(listener);
    }

    /** Has one listener told how many commands each batch answered. It runs on a writer. */
    public void onBatch(IntConsumer listener) {
        batchListener = listener;
    }

    /** Returns how many commands are queued or in a batch. */
    public int depth() {
        return queue.depth();
    }

    /**
     * Queues a task, or answers at once that the house is busy.
     *
     * @throws IllegalStateException if the house is closed
     */
    public <R> CompletableFuture<R> submit(Task<R> task) {
        Pending<R> pending = new Pending<>(task, System.nanoTime() + patience.toNanos());
        if (!queue.offer(pending, recall.firstLinkedTo(task.auction()))) {
            pending.giveUp(estimatedStoreTime());
        }
        return pending.future();
    }

    /** Submits a task and waits for its answer. */
    public <R> R run(Task<R> task) {
        return await(submit(task));
    }

    /** Waits for an answer through any interrupt, which stays set: giving up could only make the outcome unknown. */
    public static <R> R await(CompletableFuture<R> answer) {
        try {
            return answer.join();
        } catch (CompletionException wrapper) {
            throw wrapper.getCause() instanceof RuntimeException fault ? fault : wrapper;
        }
    }

    /** Finishes what is queued, answers busy to what is stuck, and stops. */
    public void close() {
        queue.close();
        // Every task has a deadline and every call to the store a time-out, so this wait ends long before its limit.
        Threads.join(workers, Duration.ofDays(1));
        timer.shutdownNow();
    }

    private void work(Supplier<List<Lane>> source, Duration wait) {
        for (List<Lane> lanes = source.get(); !lanes.isEmpty(); lanes = source.get()) {
            Batch batch = new Batch(queue, lanes);
            Attempt attempt = new Attempt(repository, locks, recall, batch);
            Commit result = settle(attempt, batch, wait);
            attempt.storeTime().ifPresent(this::sawStoreTime);
            if (result instanceof Commit.Committed && !attempt.changes().heads().isEmpty()) {
                listeners.forEach(listener ->
                        listener.accept(attempt.changes(), attempt.storeTime().orElseThrow()));
            }
            conclude(batch, new Triage(batch, attempt, result));
        }
    }

    /**
     * Answers what is decided, and only then lets the lanes go. So the next batch also carries the bids that these answers
     * set off, where it would otherwise have left without them.
     */
    private void conclude(Batch batch, Triage triage) {
        List<Lane> lanes = batch.lanes();
        List<Lanes.Next> next = new ArrayList<>();
        List<Pending<?>> answered = new ArrayList<>();
        for (Lane lane : lanes) {
            next.add(triage.sort(lane));
            List<Pending<?>> unanswered = new ArrayList<>();
            batch.tasksOf(lane).forEach(pending -> (pending.isDecided() ? answered : unanswered).add(pending));
            queue.putBack(lane, unanswered);
        }
        answered.forEach(Pending::answer);
        batchListener.accept(answered.size());
        if (answered.size() > lanes.size()) {
            letCallersRun();
        }
        for (int i = 0; i < lanes.size(); i++) {
            giveUp(queue.release(lanes.get(i), next.get(i)));
        }
    }

    /** Callers that were woken on this core get their turn. Only speed depends on it, and nothing is waited for. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void letCallersRun() {
        Thread.yield();
    }

    /** Runs an attempt. The result is unknown only if the store could not be reached to find out. */
    private Commit settle(Attempt attempt, Batch batch, Duration wait) {
        Commit result;
        try {
            result = attempt.run(wait);
        } catch (StoreException fault) {
            result = new Commit.Failed(fault);
        } catch (RuntimeException | Error fault) {
            // A writer that died would strand every caller, so even an error fails only this batch.
            LOG.log(Level.ERROR, "A batch failed before its commit", fault);
            result = new Commit.Failed(new StoreException(
                    "The store failed with " + fault.getClass().getName(), false));
        }
        if (result instanceof Commit.Failed failed) {
            warn(failed.cause());
            batch.takeTasks();
        }
        if (!(result instanceof Commit.Unknown)) {
            return result;
        }
        return switch (Inquest.hold(repository, attempt.changes(), patience)) {
            case STORED -> new Commit.Committed();
            case DEAD -> new Commit.Conflict();
            case MISSING -> {
                batch.forEachLane((lane, tasks) -> tasks.forEach(Pending::markInDoubt));
                yield new Commit.Conflict();
            }
            case OPEN -> result;
        };
    }

    private void giveUp(List<Pending<?>> tasks) {
        tasks.forEach(pending -> pending.giveUp(estimatedStoreTime()));
    }

    private void warn(StoreException fault) {
        long now = System.nanoTime();
        if (now - warnedAt >= WARNING_GAP_NANOS) {
            warnedAt = now;
            LOG.log(Level.WARNING, "A batch was not applied: {0}", fault.getMessage());
        }
    }

    private void sawStoreTime(Instant time) {
        storeTimeSeenAt = System.nanoTime();
        storeTime = Optional.of(time);
    }

    /** Returns a time for an answer that the store had no part in. It decides nothing. */
    public Instant estimatedStoreTime() {
        return storeTime
                .map(seen -> seen.plusNanos(System.nanoTime() - storeTimeSeenAt))
                .orElseGet(Instant::now)
                .truncatedTo(ChronoUnit.MICROS);
    }

    /**
     * How the write path is sized.
     *
     * @param patience how long a task may wait before it is answered as busy
     */
    public record Settings(int writers, int queueCapacity, Duration patience) {}
}
