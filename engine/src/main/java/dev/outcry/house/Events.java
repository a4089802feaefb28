package dev.outcry.house;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.check.Checks;
import dev.outcry.check.Text;
import dev.outcry.events.Chronicle;
import dev.outcry.events.EventHandler;
import dev.outcry.events.PublicEvent;
import dev.outcry.events.StuckEvent;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.events.Subscription;
import dev.outcry.events.Watcher;
import dev.outcry.internal.delivery.Courier;
import dev.outcry.internal.delivery.Lookout;
import dev.outcry.internal.write.EnrolTask;
import dev.outcry.rules.Head;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Outbox;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * How a host hears of its auctions: durably, for work that must not be lost, or live, for open pages. Neither can hold up
 * a bid, and neither ever sees one that was not committed. Thread-safe.
 */
public final class Events {
    private static final int BACKFILL_PAGE = 1_000;
    private static final long MAX_SEQUENCE = Long.MAX_VALUE / 2;

    private final Parts parts;
    private final Lookout lookout;
    private final Map<String, Courier> couriers = new ConcurrentHashMap<>();
    private boolean closed;

    Events(Parts parts, Duration watcherPatience) {
        this.parts = parts;
        this.lookout = new Lookout(parts.stores().reader(), parts.threads(), watcherPatience);
        parts.path().onCommit(this::hint);
    }

    /**
     * Runs a durable subscriber in this process, and adds it if it is new. It gets every event of the commands that begin
     * after it was added: at least once, in order for each auction, across crashes and through whichever process.
     * Processes that run the same name share its work.
     *
     * @throws IllegalStateException if this house already runs that name
     */
    public Subscription subscribe(String name, EventHandler handler) {
        return subscribe(name, SubscriberOptions.defaults(), handler);
    }

    /** Does the same with options. A start from the beginning returns once every auction's past has been queued. */
    public Subscription subscribe(String name, SubscriberOptions options, EventHandler handler) {
        Checks.present("handler", handler);
        boolean fromBeginning = Checks.present("options", options).fromBeginning();
        requireOpen();
        Subscriber subscriber = find(name).orElseGet(() -> {
            outbox().add(new Subscriber(
                    UUID.randomUUID().getMostSignificantBits(), name, fromBeginning, !fromBeginning));
            return find(name).orElseThrow();
        });
        if (!subscriber.backfilled()) {
            backfill(subscriber);
        }
        return start(subscriber, options, handler);
    }

    /** Returns the names of all durable subscribers, wherever they run. */
    public List<String> subscribers() {
        return all().stream().map(Subscriber::name).sorted().toList();
    }

    /** Deletes a subscriber with its undelivered events, and stops it in every process. Returns whether it existed. */
    public boolean removeSubscriber(String name) {
        Optional<Subscriber> subscriber = find(name);
        Optional.ofNullable(couriers.remove(name)).ifPresent(Courier::close);
        subscriber.ifPresent(found -> outbox().remove(found.id()));
        return subscriber.isPresent();
    }

    /** Returns the events that a subscriber keeps failing on: at most one for each auction, by auction id. */
    public Page<StuckEvent> stuck(String subscriber, Paging paging) {
        List<Delivery> failing = outbox().failing(idOf(subscriber), Cursor.auction(paging), paging.size() + 1);
        return Cursor.page(
                failing,
                paging,
                delivery -> Cursor.at(delivery.auction().value()),
                delivery -> new StuckEvent(
                        delivery.auction(),
                        delivery.nextSequence(),
                        delivery.failures(),
                        delivery.error().orElseThrow(),
                        delivery.dueAt()));
    }

    /** Has a stuck event delivered again now. Returns false if it is no longer stuck. */
    public boolean retry(String subscriber, StuckEvent event) {
        return release(subscriber, event, 0);
    }

    /** Gives up on a stuck event, for this subscriber, so that later ones flow. Returns false if it is no longer stuck. */
    public boolean skip(String subscriber, StuckEvent event) {
        return release(subscriber, event, 1);
    }

    /**
     * Waits until this house's subscribers have handled all that is due, including what their handlers cause. It is meant
     * for tests. Events that wait out a back-off, or that another process has taken, are not due.
     *
     * @return false if the time ran out first
     */
    public boolean drain(Duration wait) {
        long deadline = System.nanoTime() + Checks.setting("wait", wait).toNanos();
        boolean found = true;
        while (found) {
            found = false;
            for (Courier courier : couriers.values()) {
                found |= courier.drain(deadline);
            }
        }
        return deadline - System.nanoTime() > 0;
    }

    /**
     * Shows a watcher an auction's public events after a sequence number, and then each new one, whichever process it
     * comes through. Start from a view's {@link AuctionView#sequence}, from the last event seen, or from 0.
     */
    public Subscription watch(AuctionId auction, long afterSequence, Watcher watcher) {
        return lookout.watch(
                Checks.present("auction", auction), checked(afterSequence), Checks.present("watcher", watcher));
    }

    /** Returns the next public events after a sequence number. Fewer than the limit means that there are no more yet. */
    public List<PublicEvent> replay(AuctionId auction, long afterSequence, int limit) {
        Checks.within("limit", limit, 1, Paging.MAX_SIZE);
        long sequence = checked(afterSequence);
        Optional<Head> head = parts.lookups().head(auction);
        long last = head.map(found -> found.tip().publicEntry()).orElse(0L);
        List<PublicEvent> events = new ArrayList<>();
        for (int stretch = limit; events.size() < limit && head.isPresent(); stretch = Paging.MAX_SIZE) {
            long first = Chronicle.firstEntryAfter(sequence);
            Chronicle chronicle = new Chronicle(
                    head.get(), parts.lookups().entries(auction, first, Math.min(last, first + 1 + stretch)), sequence);
            if (chronicle.lastSequence() == sequence) {
                break;
            }
            events.addAll(chronicle.forPublic());
            sequence = chronicle.lastSequence();
        }
        return List.copyOf(events.subList(0, Math.min(limit, events.size())));
    }

    synchronized void close() {
        closed = true;
        couriers.values().forEach(Courier::close);
        lookout.close();
    }

    private synchronized Courier start(Subscriber subscriber, SubscriberOptions options, EventHandler handler) {
        requireOpen();
        Courier running = couriers.get(subscriber.name());
        if (running != null && running.isRunning()) {
            throw new IllegalStateException(
                    "This house already runs the subscriber " + Text.printable(subscriber.name()));
        }
        EventHandler measured = parts.probes().subscriber(subscriber.name(), handler, parts.path()::estimatedStoreTime);
        Courier courier = Courier.start(parts.stores(), subscriber, measured, options, parts.threads());
        couriers.put(subscriber.name(), courier);
        return courier;
    }

    private synchronized void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The house is closed");
        }
    }

    private void hint(Changes changes, Instant now) {
        if (!changes.deliveries().isEmpty()) {
            couriers.values().forEach(Courier::wake);
        }
        changes.heads().forEach(head -> lookout.stir(head.id()));
    }

    /** Touches every auction. One that is busy is enrolled by its next commit, or by the next call of subscribe. */
    private void backfill(Subscriber subscriber) {
        boolean whole = true;
        List<StoredHead> page = parts.stores().catalogue().all(Optional.empty(), BACKFILL_PAGE);
        while (!page.isEmpty()) {
            List<AuctionId> missing = page.stream()
                    .filter(head -> !head.enrolled().contains(subscriber.id()))
                    .map(StoredHead::id)
                    .toList();
            whole &= !parts.runOnAll(missing, EnrolTask::new).containsValue(false);
            page = parts.stores()
                    .catalogue()
                    .all(Optional.of(page.get(page.size() - 1).id()), BACKFILL_PAGE);
        }
        if (whole) {
            outbox().markBackfilled(subscriber.id());
        }
    }

    private boolean release(String subscriber, StuckEvent event, int skipped) {
        AtomicBoolean wasStuck = new AtomicBoolean();
        outbox().update(
                        idOf(subscriber),
                        new TreeSet<>(Set.of(Checks.present("event", event).auction())),
                        (delivery, now) -> {
                            wasStuck.set(delivery.failures() > 0 && delivery.nextSequence() == event.sequence());
                            return wasStuck.get()
                                    ? delivery.from(event.sequence() + skipped).held(OptionalLong.empty(), now)
                                    : delivery;
                        });
        couriers.values().forEach(Courier::wake);
        return wasStuck.get();
    }

    private long idOf(String subscriber) {
        return find(subscriber)
                .orElseThrow(() ->
                        new IllegalArgumentException("subscriber " + Text.printable(subscriber) + " does not exist"))
                .id();
    }

    private Optional<Subscriber> find(String name) {
        Text.requireId("subscriber name", name);
        return all().stream()
                .filter(subscriber -> subscriber.name().equals(name))
                .findFirst();
    }

    private List<Subscriber> all() {
        return parts.stores().reader().read(new ReadSet().withSubscribers()).subscribers();
    }

    private Outbox outbox() {
        return parts.stores().outbox();
    }

    private static long checked(long afterSequence) {
        Checks.require(
                afterSequence >= 0 && afterSequence <= MAX_SEQUENCE, "afterSequence must be 0 or a sequence number");
        return afterSequence;
    }
}
