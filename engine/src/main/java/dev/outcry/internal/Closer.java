package dev.outcry.internal;

import dev.outcry.ActionResult;
import dev.outcry.internal.write.ActionTask;
import dev.outcry.internal.write.WritePath;
import dev.outcry.rules.Command;
import dev.outcry.rules.Head;
import dev.outcry.spi.Deadlines;
import dev.outcry.spi.Mark;
import dev.outcry.spi.Timed;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Starts, closes and relists auctions when they are due. The store's index of deadlines is the truth, and each step
 * goes through the write path, so any number of closers may run, late or twice. The timer is only a hint. Thread-safe.
 */
public final class Closer {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final Command ADVANCE = new Command.Advance();
    private static final Duration TOLERATED_LAG = Duration.ofSeconds(5);
    private static final Duration SHORTEST_SLEEP = Duration.ofMillis(5);
    private static final int PAGE = 500;

    private final Deadlines deadlines;
    private final WritePath path;
    private final Semaphore room;
    private final Map<Mark, CompletableFuture<ActionResult>> underWay = new ConcurrentHashMap<>();
    private final Alarm alarm;
    private volatile boolean running;

    /** Makes a closer that takes up at most {@code maxUnderWay} places in the queue, so that bids keep the rest. */
    public Closer(Deadlines deadlines, WritePath path, Duration sweepInterval, int maxUnderWay) {
        this.deadlines = deadlines;
        this.path = path;
        this.room = new Semaphore(maxUnderWay);
        this.alarm = new Alarm(SHORTEST_SLEEP, sweepInterval);
    }

    public void start(Threads threads) {
        running = true;
        path.onCommit((changes, now) ->
                changes.heads().forEach(stored -> stored.head().nextTransition().ifPresent(time -> wakeAt(time, now))));
        threads.start("closer", this::work);
    }

    public void stop() {
        alarm.stop();
    }

    /** Takes a reader's word that an auction may be overdue. It never waits. */
    public void nudge(Head head, Instant now) {
        if (running
                && head.isDue(now)
                && !underWay.containsKey(new Mark(head.nextTransition().orElseThrow(), head.id()))) {
            alarm.ring();
        }
    }

    /** Does all that is due and waits for it. Returns the earliest deadline that is then left. */
    public Optional<Instant> runDue() {
        sweep();
        // A failure was logged where it happened, and its deadline is still in the index.
        underWay.values().forEach(step -> step.handle((result, fault) -> result).join());
        return deadlines.after(Mark.FIRST, 1).rows().stream().map(Mark::at).findFirst();
    }

    private void work() {
        while (alarm.await()) {
            try {
                sweep();
            } catch (RuntimeException fault) {
                if (!alarm.isStopped()) {
                    LOG.log(Level.WARNING, "The closer could not look for due auctions, and will try again", fault);
                }
            }
        }
    }

    /** Sets off every step that is due, without waiting for any, so that a stuck auction holds up no other. */
    private void sweep() {
        Timed<Mark> page = deadlines.after(Mark.FIRST, PAGE);
        warnOfLag(page);
        while (true) {
            for (Mark deadline : page.rows()) {
                if (deadline.at().isAfter(page.now())) {
                    wakeAt(deadline.at(), page.now());
                    return;
                }
                advance(deadline);
            }
            if (page.rows().size() < PAGE) {
                return;
            }
            page = deadlines.after(page.rows().get(PAGE - 1), PAGE);
        }
    }

    private void advance(Mark deadline) {
        CompletableFuture<ActionResult> step = new CompletableFuture<>();
        if (underWay.putIfAbsent(deadline, step) != null) {
            return;
        }
        room.acquireUninterruptibly();
        BiConsumer<@Nullable ActionResult, @Nullable Throwable> finish = (result, fault) -> {
            underWay.remove(deadline);
            room.release();
            step.complete(result);
        };
        try {
            var unused = path.submit(new ActionTask(deadline.auction(), ADVANCE))
                    .whenComplete(finish)
                    .exceptionally(fault -> {
                        LOG.log(
                                Level.WARNING,
                                () -> "Auction " + deadline.auction() + " is due but could not be advanced",
                                fault);
                        return null;
                    });
        } catch (IllegalStateException closed) {
            finish.accept(null, closed);
            throw closed;
        }
    }

    private void wakeAt(Instant deadline, Instant now) {
        alarm.ringIn(Duration.between(now, deadline));
    }

    private static void warnOfLag(Timed<Mark> page) {
        page.rows().stream().findFirst().ifPresent(oldest -> {
            Duration lag = Duration.between(oldest.at(), page.now());
            if (lag.compareTo(TOLERATED_LAG) > 0) {
                LOG.log(
                        Level.WARNING,
                        "The closer is {0} s behind, starting with auction {1}",
                        lag.toSeconds(),
                        oldest.auction());
            }
        });
    }
}
