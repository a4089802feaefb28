package dev.outcry.internal.delivery;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.check.Text;
import dev.outcry.events.Chronicle;
import dev.outcry.events.EventHandler;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.events.Subscription;
import dev.outcry.internal.Alarm;
import dev.outcry.internal.ElasticPool;
import dev.outcry.internal.Threads;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Stores;
import dev.outcry.spi.Subscriber;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one durable subscriber in this process. Each round trip to the outbox does three things at once: it reports what
 * the handlers have done, renews the leases of those still busy, and leases more. A lease on an auction's delivery is
 * what keeps its events in order across processes.
 */
public final class Courier implements Subscription {
    private static final Logger LOG = System.getLogger("dev.outcry");

    /** A commit waits while the outbox is updated. So the more there is to deliver, the fewer and larger the updates are. */
    private static final Duration REST_PER_ENTRY = Duration.ofMillis(1);

    private static final Duration LONGEST_REST = Duration.ofMillis(25);

    private static final Duration POLL = Duration.ofMillis(250);
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(200);
    private static final Duration LONGEST_BACKOFF = Duration.ofMinutes(5);
    private static final long DRAIN_PAUSE_NANOS = 200_000;
    private static final int MAX_PARCELS = 500;
    private static final int ENTRIES_PER_ROUND = 10_000;

    private final Stores stores;
    private final Subscriber subscriber;
    private final EventHandler handler;
    private final SubscriberOptions options;
    private final ElasticPool pool;
    private final Alarm alarm = new Alarm(REST_PER_ENTRY, POLL);
    private final OptionalLong token = OptionalLong.of(UUID.randomUUID().getLeastSignificantBits());
    private final Map<AuctionId, Parcel> parcels = new ConcurrentHashMap<>();
    private long renewedAt = System.nanoTime();

    private Courier(
            Stores stores, Subscriber subscriber, EventHandler handler, SubscriberOptions options, Threads threads) {
        this.stores = stores;
        this.subscriber = subscriber;
        this.handler = handler;
        this.options = options;
        this.pool = new ElasticPool(threads.named("subscriber"), options.threads());
    }

    public static Courier start(
            Stores stores, Subscriber subscriber, EventHandler handler, SubscriberOptions options, Threads threads) {
        Courier courier = new Courier(stores, subscriber, handler, options, threads);
        threads.start("courier", courier::work);
        return courier;
    }

    /** Takes a hint that there is work. */
    public void wake() {
        alarm.ring();
    }

    public boolean isRunning() {
        return !alarm.isStopped();
    }

    /** Delivers until nothing is due or a deadline by {@link System#nanoTime} passes. Returns whether it found work. */
    public boolean drain(long deadline) {
        boolean found = false;
        while (isRunning() && deadline - System.nanoTime() > 0 && round()) {
            found = true;
            long renewal = System.nanoTime() + POLL.toNanos();
            while (parcels.values().stream()
                            .anyMatch(parcel -> !parcel.progress().stopped())
                    && renewal - System.nanoTime() > 0) {
                LockSupport.parkNanos(DRAIN_PAUSE_NANOS);
            }
        }
        return found;
    }

    @Override
    public void close() {
        alarm.stop();
        parcels.values().forEach(parcel -> parcel.leaseUntil(System.nanoTime()));
    }

    private void work() {
        boolean failing = false;
        while (alarm.await()) {
            failing = !tryRound(failing);
        }
        // Handlers finish the event that they are in, and their leases go back, so that another process need not wait.
        while (!parcels.isEmpty() && !Thread.currentThread().isInterrupted() && tryRound(false)) {
            LockSupport.parkNanos(parcels.isEmpty() ? 0 : LONGEST_REST.toNanos());
        }
        pool.close();
    }

    private boolean tryRound(boolean alreadyWarned) {
        try {
            round();
            return true;
        } catch (RuntimeException fault) {
            LOG.log(
                    alreadyWarned ? Level.DEBUG : Level.WARNING,
                    "Subscriber " + Text.printable(subscriber.name()) + " cannot reach its events",
                    fault);
            return false;
        }
    }

    /** Returns whether any delivery was under way or due. */
    private synchronized boolean round() {
        long began = System.nanoTime();
        boolean renew = began - renewedAt >= options.lease().toNanos() / 4;
        if (renew
                && stores.reader().read(new ReadSet().withSubscribers()).subscribers().stream()
                        .noneMatch(row -> row.id() == subscriber.id())) {
            close();
        }
        Map<AuctionId, Parcel.Progress> reports = reports(renew);
        NavigableSet<AuctionId> auctions = new TreeSet<>(reports.keySet());
        int room = isRunning() ? MAX_PARCELS - parcels.size() : 0;
        if (room > 0) {
            stores.outbox().due(subscriber.id(), room).rows().stream()
                    .map(Delivery::auction)
                    .filter(id -> !parcels.containsKey(id))
                    .forEach(auctions::add);
        }
        List<Delivery> updated = auctions.isEmpty()
                ? List.of()
                : stores.outbox()
                        .update(
                                subscriber.id(),
                                auctions,
                                (delivery, now) -> step(delivery, reports.get(delivery.auction()), now));
        renewedAt = renew ? began : renewedAt;
        Map<AuctionId, Delivery> held = updated.stream()
                .filter(delivery -> delivery.holder().equals(token))
                .collect(Collectors.toMap(Delivery::auction, delivery -> delivery));
        long leasedUntil = began + options.lease().toNanos();
        reports.keySet().forEach(auction -> keepOrDrop(auction, held.remove(auction) != null, leasedUntil));
        if (!held.isEmpty()) {
            dispatch(held.values(), leasedUntil);
        }
        if (updated.stream()
                .anyMatch(delivery -> !delivery.isDone() && delivery.holder().isEmpty())) {
            alarm.ring();
        }
        return !auctions.isEmpty() || !parcels.isEmpty();
    }

    /** Collects the progress of the parcels that have stopped or hang or, to renew their leases, of all. */
    private Map<AuctionId, Parcel.Progress> reports(boolean all) {
        Map<AuctionId, Parcel.Progress> reports = new HashMap<>();
        parcels.forEach((auction, parcel) -> {
            Parcel.Progress progress = parcel.timeOut(options.handlerTimeout()).orElseGet(parcel::progress);
            if (all || progress.stopped() || progress.failure().isPresent()) {
                reports.put(auction, progress);
            }
        });
        return reports;
    }

    private Delivery step(Delivery delivery, Parcel.@Nullable Progress report, Instant now) {
        boolean ours = delivery.holder().equals(token);
        if (report == null) {
            return ours || !delivery.dueAt().isAfter(now) ? delivery.held(token, now.plus(options.lease())) : delivery;
        }
        if (!ours) {
            return delivery;
        }
        Delivery moved = delivery.from(report.nextSequence());
        Delivery noted = report.failure()
                .filter(failure -> failure.count() > moved.failures())
                .map(failure -> moved.failed(failure.error()))
                .orElse(moved);
        if (!report.stopped()) {
            return noted.held(token, now.plus(options.lease()));
        }
        return noted.held(
                OptionalLong.empty(), report.failure().isPresent() ? now.plus(backoff(noted.failures())) : now);
    }

    /** A parcel that is no longer ours was finished, outlived its lease, or was skipped or retried by an operator. */
    private void keepOrDrop(AuctionId auction, boolean stillOurs, long leasedUntil) {
        Parcel parcel = requireNonNull(stillOurs ? parcels.get(auction) : parcels.remove(auction));
        parcel.leaseUntil(stillOurs && isRunning() ? leasedUntil : System.nanoTime());
    }

    private void dispatch(Collection<Delivery> leased, long leasedUntil) {
        ReadSet logs = new ReadSet();
        for (Delivery delivery : leased) {
            long first = Chronicle.firstEntryAfter(delivery.nextSequence() - 1);
            long last = Math.min(LogEntry.entryOf(delivery.lastSequence()), first + ENTRIES_PER_ROUND / leased.size());
            logs.withHead(delivery.auction()).withRange(delivery.auction(), first, last);
        }
        Snapshot read = stores.reader().read(logs);
        alarm.restAtLeast(Collections.min(
                List.of(REST_PER_ENTRY.multipliedBy(Math.max(1, read.entries().size())), LONGEST_REST)));
        Map<AuctionId, Head> heads = read.heads().stream().collect(Collectors.toMap(StoredHead::id, StoredHead::head));
        Map<AuctionId, List<LogEntry>> entries =
                read.entries().stream().collect(Collectors.groupingBy(LogEntry::auction));
        Map<Delivery, Chronicle> chronicles = new HashMap<>();
        ReadSet named = new ReadSet();
        for (Delivery delivery : leased) {
            AuctionId auction = delivery.auction();
            Head head = heads.get(auction);
            if (head != null) {
                Chronicle chronicle =
                        new Chronicle(head, entries.getOrDefault(auction, List.of()), delivery.nextSequence() - 1);
                chronicle.paddles().forEach(paddle -> named.paddles().add(new ReadSet.Paddle(auction, paddle)));
                chronicles.put(delivery, chronicle);
            }
        }
        Map<ReadSet.Paddle, Standing> standings = (named.isEmpty()
                        ? Stream.<Standing>empty()
                        : stores.reader().read(named).standings().stream())
                .collect(Collectors.toMap(
                        standing -> new ReadSet.Paddle(standing.auction(), standing.paddle()), standing -> standing));
        chronicles.forEach((delivery, chronicle) -> {
            IntFunction<Standing> standing =
                    paddle -> requireNonNull(standings.get(new ReadSet.Paddle(delivery.auction(), paddle)));
            Parcel parcel = new Parcel(
                    subscriber.name(),
                    handler,
                    () -> chronicle.forOperator(standing),
                    delivery,
                    chronicle.lastSequence());
            parcels.put(delivery.auction(), parcel);
            keepOrDrop(delivery.auction(), true, leasedUntil);
            pool.execute(() -> {
                parcel.run();
                alarm.ring();
            });
        });
    }

    private static Duration backoff(int failures) {
        return Collections.min(List.of(FIRST_BACKOFF.multipliedBy(1L << Math.min(failures - 1, 20)), LONGEST_BACKOFF));
    }
}
