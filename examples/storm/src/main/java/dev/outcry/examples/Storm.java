package dev.outcry.examples;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.HistoryLine;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Paging;
import dev.outcry.RequestId;
import dev.outcry.SoftClose;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.mysql.MySqlBidRepository;
import dev.outcry.postgres.PostgresBidRepository;
import dev.outcry.spi.BidRepository;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/**
 * The last seconds of an auction: 32 bidders fight over one lot and resend some of their requests, late bids extend the
 * end, and the house closes the auction by itself. It runs in memory, or on the database at a JDBC URL.
 */
public final class Storm {
    private static final int BIDDERS = 32;

    private final AuctionHouse house;
    private final AuctionId lot = AuctionId.of("leica-m6-" + UUID.randomUUID());
    private final Ledger ledger = new Ledger();

    Storm(AuctionHouse house) {
        this.house = house;
    }

    public static void main(String[] args) throws InterruptedException, ExecutionException {
        boolean sound;
        try (BidRepository repository = args.length == 0 ? InMemoryBidRepository.create() : migrated(args[0]);
                AuctionHouse house = AuctionHouse.builder(repository).build()) {
            sound = new Storm(house).run(System.out);
        }
        System.exit(sound ? 0 : 1);
    }

    private static BidRepository migrated(String url) {
        JdbcBidRepository repository = url.startsWith("jdbc:postgresql:")
                ? PostgresBidRepository.connect(url, null, null)
                : MySqlBidRepository.connect(url, null, null);
        repository.migrate();
        return repository;
    }

    /** Returns whether what the house stored agrees with what it told the bidders. */
    boolean run(PrintStream out) throws InterruptedException, ExecutionException {
        Instant plannedEnd = open();
        ExecutorService bidders = Executors.newFixedThreadPool(BIDDERS);
        try {
            List<Callable<AuctionView>> crowd = IntStream.rangeClosed(1, BIDDERS)
                    .mapToObj(number -> (Callable<AuctionView>) () -> bidUntilClosed(UserId.of("bidder-" + number)))
                    .toList();
            for (Future<AuctionView> bidder : bidders.invokeAll(crowd)) {
                bidder.get();
            }
        } finally {
            bidders.shutdownNow();
        }

        AuctionDetail detail = house.admin().inspect(lot).orElseThrow();
        out.println("The last bids, newest first:");
        for (HistoryLine line : house.history(lot, Paging.first(10)).items()) {
            out.printf(
                    "  %s  paddle %2d  %s%s%n",
                    line.at().truncatedTo(ChronoUnit.MILLIS),
                    line.paddle(),
                    line.amount().orElseThrow(),
                    line.automatic() ? "  (automatic)" : "");
        }
        out.println(ledger.summary());
        out.println("Late bids moved the end by "
                + Duration.between(plannedEnd, detail.view().endsAt()).toMillis() + " ms.");
        detail.awards()
                .forEach(award -> out.println("Sold to " + award.winner().value() + " for " + award.price() + "."));

        List<String> faults = new ArrayList<>(house.admin().verify(lot));
        faults.addAll(ledger.differencesFrom(detail));
        out.println(
                faults.isEmpty()
                        ? "Integrity check passed: no lost bid, no double bid, no wrong winner."
                        : "Integrity check FAILED: " + faults);
        return faults.isEmpty();
    }

    /** Lists the lot for a week, takes an opening bid, and skips to the last two seconds. Returns the end. */
    private Instant open() {
        house.create(
                lot,
                Terms.proxy(Money.of("99.00", "USD"))
                        .seller(UserId.of("seller"))
                        .increments(Increments.fixed(Money.of("1.00", "USD")))
                        .softClose(SoftClose.addingToEnd(Duration.ofMillis(500), Duration.ofMillis(500))
                                .atMost(3))
                        .runsFor(Duration.ofDays(7))
                        .build());
        send(Bid.of(lot, UserId.of("early-bird"), Money.of("120.00", "USD"), RequestId.of("opening")));
        Instant end = house.view(lot).orElseThrow().serverTime().plusSeconds(2);
        return house.admin()
                .moveEnd(lot, end, UserId.of("operator"), "skips to the last seconds")
                .orThrow()
                .view()
                .endsAt();
    }

    private AuctionView bidUntilClosed(UserId bidder) throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        AuctionView seen = house.view(lot).orElseThrow();
        while (seen.status() != Status.CLOSED) {
            // While the bidder thinks, the page goes stale.
            Thread.sleep(random.nextInt(20));
            if (seen.nextValidBid().isPresent()) {
                Money maximum = Money.ofMinor(seen.nextValidBid().get().minorUnits() + random.nextInt(1_000), "USD");
                Bid bid = Bid.of(
                        lot, bidder, maximum, RequestId.of(UUID.randomUUID().toString()));
                send(bid);
                if (random.nextInt(4) == 0) {
                    // A double click, or a retry after a lost response. The request id makes it harmless.
                    send(bid);
                }
            }
            seen = house.view(lot).orElseThrow();
        }
        return seen;
    }

    private void send(Bid bid) {
        ledger.record(bid, house.place(bid));
    }
}
