package dev.outcry.internal.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.outcry.AuctionId;
import dev.outcry.events.Chronicle;
import dev.outcry.events.PublicEvent;
import dev.outcry.events.Subscription;
import dev.outcry.events.Watcher;
import dev.outcry.internal.Alarm;
import dev.outcry.internal.ElasticPool;
import dev.outcry.internal.Threads;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.StoredHead;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Feeds this process's live watchers from the log. One poll of the heads covers every watched auction, and so sees other
 * processes' bids; this process's own commits bring the next look forward. Thread-safe.
 */
public final class Lookout {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final Duration SHORTEST_SLEEP = Duration.ofMillis(20);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final int ENTRIES_PER_STRETCH = 1_000;
    private static final int ENTRIES_PER_LOOK = 20_000;
    private static final int MAX_THREADS = 256;

    private final Reader reader;
    private final Threads threads;
    private final Duration patience;
    private final ElasticPool pool;
    private final Alarm alarm = new Alarm(SHORTEST_SLEEP, POLL);
    private final Map<AuctionId, Set<Watch>> watches = new ConcurrentHashMap<>();
    private final Set<AuctionId> stirred = ConcurrentHashMap.newKeySet();
    private boolean started;

    /** Makes a lookout that drops a watcher once one stretch of events has taken it this long. */
    public Lookout(Reader reader, Threads threads, Duration patience) {
        this.reader = reader;
        this.threads = threads;
        this.patience = patience;
        this.pool = new ElasticPool(threads.named("watcher"), MAX_THREADS);
    }

    public synchronized Subscription watch(AuctionId auction, long afterSequence, Watcher watcher) {
        if (alarm.isStopped()) {
            throw new IllegalStateException("The house is closed");
        }
        if (!started) {
            started = true;
            threads.start("lookout", this::work);
        }
        Watch watch = new Watch(auction, afterSequence, watcher, this::forget);
        watches.compute(auction, (id, others) -> {
            Set<Watch> all = requireNonNullElse(others, ConcurrentHashMap.newKeySet());
            all.add(watch);
            return all;
        });
        stir(auction);
        return watch;
    }

    /** Takes a hint that an auction has something new. */
    public void stir(AuctionId auction) {
        if (watches.containsKey(auction)) {
            stirred.add(auction);
            alarm.ring();
        }
    }

    public synchronized void close() {
        alarm.stop();
        if (!started) {
            pool.close();
        }
    }

    private void work() {
        long polledAt = System.nanoTime();
        boolean failing = false;
        while (alarm.await()) {
            Set<AuctionId> auctions = new HashSet<>(stirred);
            stirred.removeAll(auctions);
            if (System.nanoTime() - polledAt >= POLL.toNanos() - SHORTEST_SLEEP.toNanos()) {
                polledAt = System.nanoTime();
                auctions.addAll(watches.keySet());
                everyWatch().forEach(watch -> watch.dropIfSlow(patience, pool));
            }
            try {
                look(auctions);
                failing = false;
            } catch (RuntimeException fault) {
                LOG.log(
                        failing ? Level.DEBUG : Level.WARNING,
                        "Watchers wait, because the store cannot be read",
                        fault);
                failing = true;
            }
        }
        everyWatch().forEach(watch -> watch.drop(Watcher.Cause.HOUSE_CLOSED, pool));
        pool.close();
    }

    private void look(Set<AuctionId> auctions) {
        if (auctions.isEmpty()) {
            return;
        }
        // Taken before the read, so that a watch on an auction created just after it is not dropped as unknown.
        List<Watch> idle = auctions.stream()
                .flatMap(id -> watches.getOrDefault(id, Set.of()).stream())
                .filter(watch -> !watch.isBusy())
                .toList();
        ReadSet wanted = new ReadSet();
        wanted.heads().addAll(auctions);
        Map<AuctionId, Head> heads =
                reader.read(wanted).heads().stream().collect(Collectors.toMap(StoredHead::id, StoredHead::head));
        Map<Stretch, List<Watch>> behind = new HashMap<>();
        for (Watch watch : idle) {
            Head head = heads.get(watch.auction());
            if (head == null) {
                watch.drop(Watcher.Cause.UNKNOWN_AUCTION, pool);
            } else if (watch.sequence() < LogEntry.lastSequenceOf(head.tip().publicEntry())) {
                behind.computeIfAbsent(new Stretch(head, watch.sequence()), stretch -> new ArrayList<>())
                        .add(watch);
            }
        }
        if (!behind.isEmpty()) {
            feed(behind);
        }
    }

    /** Reads each stretch once, however many watchers wait at its start. Those nearest the present go first. */
    private void feed(Map<Stretch, List<Watch>> behind) {
        List<Stretch> stretches = new ArrayList<>();
        ReadSet wanted = new ReadSet();
        long budget = ENTRIES_PER_LOOK;
        for (Stretch stretch : behind.keySet().stream()
                .sorted(Comparator.comparingLong(Stretch::length))
                .toList()) {
            if (budget > 0) {
                budget -= stretch.length();
                stretches.add(stretch);
                wanted.withRange(stretch.head().id(), stretch.first(), stretch.last());
            } else {
                stir(stretch.head().id());
            }
        }
        Map<AuctionId, NavigableMap<Long, LogEntry>> logs = new HashMap<>();
        reader.read(wanted)
                .entries()
                .forEach(entry -> logs.computeIfAbsent(entry.auction(), id -> new TreeMap<>())
                        .put(entry.number(), entry));
        for (Stretch stretch : stretches) {
            Head head = stretch.head();
            NavigableMap<Long, LogEntry> log = logs.getOrDefault(head.id(), Collections.emptyNavigableMap());
            Chronicle chronicle = new Chronicle(
                    head,
                    log.subMap(stretch.first(), true, stretch.last(), true).values(),
                    stretch.afterSequence());
            List<PublicEvent> events = chronicle.forPublic();
            for (Watch watch : requireNonNull(behind.get(stretch))) {
                Runnable showing = watch.show(events, chronicle.lastSequence());
                pool.execute(() -> {
                    showing.run();
                    stir(head.id());
                });
            }
        }
    }

    private Stream<Watch> everyWatch() {
        return watches.values().stream().flatMap(Set::stream);
    }

    private void forget(Watch watch) {
        watches.computeIfPresent(watch.auction(), (id, all) -> all.remove(watch) && all.isEmpty() ? null : all);
    }

    /** The entries that take a watcher some way from a sequence number toward the present. */
    private record Stretch(Head head, long afterSequence) {
        long first() {
            return Chronicle.firstEntryAfter(afterSequence);
        }

        long last() {
            return Math.min(head.tip().publicEntry(), first() + ENTRIES_PER_STRETCH);
        }

        long length() {
            return last() - first();
        }
    }
}
