package dev.outcry.internal.fraud;

import dev.outcry.AuctionId;
import dev.outcry.BidContext;
import dev.outcry.events.Event;
import dev.outcry.events.EventHandler;
import dev.outcry.events.EventType;
import dev.outcry.fraud.Flag;
import dev.outcry.internal.Alarm;
import dev.outcry.internal.Threads;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.ReadSet;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Decides when auctions are scored. A durable subscriber sees that every bid is scored, across crashes. A context is
 * stored after its bid, perhaps after another process has scored that, so the process that stores it scores again.
 * Thread-safe.
 */
public final class Patrol implements EventHandler {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final Set<EventType> TRIGGERS =
            Set.of(EventType.BID_PLACED, EventType.BID_RETRACTED, EventType.CLOSED);
    private static final int REMEMBERED = 10_000;
    private static final int EXPIRY_BATCH = 1_000;

    private final Scorer scorer;
    private final Tracer tracer;
    private final Settings settings;
    private final Alarm alarm;
    private final Set<AuctionId> withNewTraces = ConcurrentHashMap.newKeySet();
    private final Map<AuctionId, Visit> visits = new ConcurrentHashMap<>();

    /**
     * How a patrol runs.
     *
     * @param pace the shortest rest between rounds, and between scorings of one auction's newest bids
     * @param sweepInterval the longest rest between rounds
     */
    public record Settings(boolean automatic, Duration pace, Duration sweepInterval) {}

    public Patrol(Scorer scorer, Tracer tracer, Settings settings) {
        this.scorer = scorer;
        this.tracer = tracer;
        this.settings = settings;
        this.alarm = new Alarm(settings.pace(), settings.sweepInterval());
    }

    /** Starts to store contexts and to delete those that have expired. */
    public void start(Threads threads) {
        threads.start("patrol", () -> {
            boolean failing = false;
            while (alarm.await()) {
                failing = !attempt(this::round, failing);
            }
            attempt(this::storeTraces, false);
        });
    }

    public void stop() {
        alarm.stop();
    }

    /** Takes a context to store soon. It never blocks. */
    public void note(ReadSet.Paddle paddle, BidContext context, Instant at) {
        tracer.note(paddle, context, at);
        alarm.ring();
    }

    public void storeTraces() {
        tracer.flush(auction -> {
            if (settings.automatic()) {
                withNewTraces.add(auction);
                alarm.ring();
            }
        });
    }

    /** Scores an auction's newest bids now, if it exists. */
    public Optional<List<Flag>> score(AuctionId auction) {
        storeTraces();
        withNewTraces.remove(auction);
        return scorer.score(auction, Long.MAX_VALUE).map(Scorer.Result::flags);
    }

    /** One scoring answers for all the events that it covered, so a hot auction is scored once for hundreds of bids. */
    @Override
    public void handle(Event event) throws InterruptedException {
        Visit last = visits.get(event.auction());
        if (!TRIGGERS.contains(event.type()) || (last != null && last.covers(event))) {
            return;
        }
        if (last != null && last.reachedTip()) {
            TimeUnit.NANOSECONDS.sleep(last.nanoTime() + settings.pace().toNanos() - System.nanoTime());
        }
        storeTraces();
        // Stretches overlap by half, so that a backlog is worked through with no bid seen out of its context.
        scorer.score(event.auction(), LogEntry.entryOf(event.sequence()) + Scorer.ENTRIES / 2)
                .ifPresent(result -> {
                    if (visits.size() >= REMEMBERED) {
                        visits.clear();
                    }
                    visits.put(event.auction(), new Visit(result.through(), result.tip(), System.nanoTime()));
                });
    }

    private void round() {
        storeTraces();
        if (scorer.stores().traces().expire(EXPIRY_BATCH) == EXPIRY_BATCH) {
            alarm.ring();
        }
        for (AuctionId auction : List.copyOf(withNewTraces)) {
            if (!alarm.isStopped()) {
                score(auction);
            }
        }
    }

    private static boolean attempt(Runnable work, boolean alreadyWarned) {
        try {
            work.run();
            return true;
        } catch (RuntimeException fault) {
            LOG.log(alreadyWarned ? Level.DEBUG : Level.WARNING, "Bids' contexts cannot be stored or scored", fault);
            return false;
        }
    }

    private record Visit(long through, Head.Tip tip, long nanoTime) {
        /** The time tells apart an auction that has taken a purged one's id. */
        boolean covers(Event event) {
            return LogEntry.entryOf(event.sequence()) <= through && !event.at().isAfter(tip.at());
        }

        boolean reachedTip() {
            return through == tip.entry();
        }
    }
}
