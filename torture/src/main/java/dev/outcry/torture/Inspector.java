package dev.outcry.torture;

import static java.time.Duration.ofSeconds;

import dev.outcry.AuctionId;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Mark;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Stores;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Looks at the database directly, past the proxies. */
final class Inspector {
    /** Far above the frozen time-out, since the other hosts may be suffering too. */
    private static final Duration RESUMPTION_LIMIT = ofSeconds(30);

    /** Time enough for a release that is on its way, or for a lease to run out. */
    private static final Duration RELEASE_LIMIT = ofSeconds(5);

    private static final int PAGE = 200;

    private final JdbcBidRepository repository;
    private final Queue<Duration> resumptions = new ConcurrentLinkedQueue<>();

    Inspector(JdbcBidRepository repository) {
        this.repository = repository;
    }

    /** Waits until an auction has reached a version that its frozen lock holder cannot give it. */
    void awaitResumption(AuctionId auction, long version) {
        long began = System.nanoTime();
        Waits.until(
                auction + " resumes while its lock holder is frozen",
                RESUMPTION_LIMIT,
                () -> repository.stores().reader().read(new ReadSet().withHead(auction)).heads().stream()
                        .anyMatch(head -> head.version() >= version));
        resumptions.add(Duration.ofNanos(System.nanoTime() - began));
    }

    List<Long> resumptionMillis() {
        return resumptions.stream().map(Duration::toMillis).sorted().toList();
    }

    /** Waits for the hosts' own closers and subscribers to finish. */
    void awaitQuiet() {
        Stores stores = repository.stores();
        Waits.until(
                "every auction has closed",
                Waits.LIMIT,
                () -> stores.deadlines().after(Mark.FIRST, 1).rows().isEmpty());
        forEachPage(page -> Waits.until(
                "every event is delivered",
                Waits.LIMIT,
                () -> stores.outbox().pending(page).isEmpty()));
    }

    /** Takes every auction's lock, which fails if a host has leaked one. */
    void requireFreeLocks(LockStrategy strategy) {
        LockProvider locks = strategy.on(repository);
        forEachPage(page -> Waits.until("no " + strategy + " lock is left", RELEASE_LIMIT, () -> {
            SortedSet<Key> keys =
                    page.stream().map(Key.Auction::new).collect(Collectors.toCollection(TreeSet<Key>::new));
            try (Session session = repository.open();
                    LockProvider.Held held = locks.lock(session, keys, Duration.ZERO)) {
                return held.keys().containsAll(keys);
            }
        }));
    }

    private void forEachPage(Consumer<List<AuctionId>> use) {
        for (List<AuctionId> page = pageAfter(Optional.empty());
                !page.isEmpty();
                page = pageAfter(Optional.of(page.get(page.size() - 1)))) {
            use.accept(page);
        }
    }

    private List<AuctionId> pageAfter(Optional<AuctionId> last) {
        return Waits.throughOutages(
                        "the auctions are listed",
                        () -> repository.stores().catalogue().all(last, PAGE))
                .stream()
                .map(StoredHead::id)
                .toList();
    }
}
