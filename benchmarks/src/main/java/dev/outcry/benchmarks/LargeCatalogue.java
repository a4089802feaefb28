package dev.outcry.benchmarks;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Paging;
import dev.outcry.Position;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What many stored auctions do to a bid, to each query, to a host's join and to the heap. Of every ten auctions one is
 * upcoming, one closed, one paused and seven live. A seller, a bidder and a category have fifty each, whatever the size.
 */
final class LargeCatalogue {
    private static final int GROUP = 50;
    private static final int PAGE = 20;
    private static final UserId WATCHER = UserId.of("watcher");
    private static final int MOST_BYTES_PER_AUCTION = 32;

    private final Bench bench;
    private final AuctionHouse house;
    private final String prefix;
    private int size;

    private LargeCatalogue(Bench bench, Outcry outcry) {
        this.bench = bench;
        this.house = outcry.house();
        this.prefix = outcry.address().prefix();
    }

    static void run(Bench bench) {
        int unit = Math.max(GROUP, bench.options().scaled(1_000) / GROUP * GROUP);
        try (Outcry few = bench.freshOutcry();
                Outcry many = bench.freshOutcry()) {
            LargeCatalogue small = new LargeCatalogue(bench, few);
            LargeCatalogue large = new LargeCatalogue(bench, many);
            large.growWatchingHeap(100 * unit);
            small.growTo(unit);
            new Growth(bench, Growth.sizes(small.size, large.size, "auctions"), Growth.FLAT, 1_000)
                    .compare("a bid, by auctions stored", small, large, catalogue -> catalogue::bid);
            small.growTo(10 * unit);
            small.addHostsData();
            large.addHostsData();
            Growth growth = new Growth(bench, Growth.sizes(small.size, large.size, "auctions"), Growth.FLAT, 1_000);
            queries()
                    .forEach((title, query) -> growth.compare(
                            title,
                            small,
                            large,
                            catalogue -> sample -> () -> Expect.equal(
                                    title + " is empty",
                                    false,
                                    query.apply(catalogue).isEmpty())));
        }
    }

    private static Map<String, Function<LargeCatalogue, List<?>>> queries() {
        Paging page = Paging.first(PAGE);
        Set<Position> positions = Set.of(Position.WINNING, Position.OUTBID);
        Map<String, Function<LargeCatalogue, List<?>>> queries = new LinkedHashMap<>();
        queries.put("live", it -> it.house.queries().live(page).items());
        queries.put("upcoming", it -> it.house.queries().upcoming(page).items());
        queries.put("paused", it -> it.house.queries().paused(page).items());
        queries.put("closed", it -> it.house.queries().closed(page).items());
        queries.put(
                "bySeller",
                it -> it.house.queries().bySeller(seller(it.anyGroup()), page).items());
        queries.put(
                "byBidder",
                it -> it.house
                        .queries()
                        .byBidder(Workload.bidder(it.anyGroup()), positions, page)
                        .items());
        queries.put(
                "views of 20",
                it -> List.copyOf(it.house
                        .queries()
                        .views(Stream.generate(it::anyLive).limit(PAGE).toList())
                        .values()));
        queries.put("quickBids", it -> it.house.queries().quickBids(it.anyLive(), 3));
        queries.put("watchlist", it -> it.house.watchlist().of(WATCHER, page).items());
        queries.put("a host's join on the listings", LargeCatalogue::categoryPage);
        return queries;
    }

    private void growWatchingHeap(int auctions) {
        growTo(auctions / 2);
        long before = heap();
        growTo(auctions);
        long after = heap();
        double each = (after - before) / (auctions / 2.0);
        Findings.add(
                bench,
                "Heap after " + Growth.sizes(auctions / 2, auctions, "auctions"),
                "%s and %s MB: %s bytes an auction"
                        .formatted(Figures.plain(before / 1e6), Figures.plain(after / 1e6), Figures.plain(each)),
                "under " + MOST_BYTES_PER_AUCTION + " bytes",
                each < MOST_BYTES_PER_AUCTION);
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private void growTo(int auctions) {
        int first = size;
        Crowd.share(256, auctions - first, offset -> add(first + offset));
        size = auctions;
    }

    private void add(int number) {
        AuctionId auction = Workload.auction(number);
        Terms.Builder terms = Terms.proxy(Workload.cents(Workload.START_PRICE))
                .seller(seller(number / GROUP))
                .runsFor(Duration.ofDays(1).plusMinutes(number % 10_000));
        if (number % 10 == 0) {
            house.create(
                    auction,
                    terms.startsAt(Instant.now().plus(Duration.ofDays(1))).build());
            return;
        }
        house.create(auction, terms.build());
        switch (number % 10) {
            case 1 -> Expect.changed(house.admin().endNow(auction, Workload.OPERATOR, "benchmark"));
            case 2 -> Expect.changed(house.admin().pause(auction, Workload.OPERATOR, "benchmark"));
            default ->
                Expect.accepted(house.place(
                        Bid.of(auction, Workload.bidder(number / GROUP), Workload.cents(200), Workload.request())));
        }
    }

    private Runnable bid(int sample) {
        Bid bid = Bid.of(
                anyLive(), UserId.of("rival-" + sample), Workload.cents(1_000 + 10L * sample), Workload.request());
        return () -> Expect.accepted(house.place(bid));
    }

    /** Adds a product table and a watchlist, and refreshes the statistics as the server would in time. */
    private void addHostsData() {
        Store store = bench.store();
        String products = prefix + "products";
        store.execute(
                "CREATE TABLE " + products + " (id " + store.idType() + " PRIMARY KEY, category int NOT NULL)",
                "CREATE INDEX " + products + "_by_category ON " + products + " (category)");
        List<List<Object>> rows = IntStream.range(0, size)
                .mapToObj(number -> List.<Object>of(Workload.auction(number).value(), number / GROUP))
                .toList();
        store.withConnection(connection -> Sql.insert(connection, products, rows));
        IntStream.range(0, GROUP).forEach(number -> house.watchlist().add(WATCHER, Workload.auction(number)));
        store.named(prefix, "BASE TABLE")
                .forEach(table -> store.execute((store.isPostgres() ? "ANALYZE " : "ANALYZE TABLE ") + table));
    }

    private List<Long> categoryPage() {
        String join = "SELECT l.price, l.id, l.bid_count, l.ends_at FROM " + prefix + "products p JOIN " + prefix
                + "listings l ON l.id = p.id WHERE p.category = ? AND l.status = 'LIVE' ORDER BY l.price LIMIT " + PAGE;
        return Sql.using(
                bench.pool(2)::getConnection,
                connection -> Sql.list(connection, join, row -> row.getLong(1), anyGroup()));
    }

    private int anyGroup() {
        return ThreadLocalRandom.current().nextInt(size / GROUP);
    }

    private AuctionId anyLive() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return Workload.auction(10 * random.nextInt(size / 10) + random.nextInt(3, 10));
    }

    private static UserId seller(int number) {
        return UserId.of("seller-" + number);
    }
}
