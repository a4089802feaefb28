package dev.outcry.benchmarks;

import static dev.outcry.benchmarks.Workload.cents;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.AuctionImport;
import dev.outcry.Bid;
import dev.outcry.BuyNow;
import dev.outcry.Paging;
import dev.outcry.Position;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.events.Event;
import dev.outcry.house.Admin;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the public calls that no other scenario covers, to find the slow one. */
final class EveryCall {
    private static final UserId ANN = UserId.of("ann");
    private static final UserId BOB = UserId.of("bob");
    private static final UserId OPERATOR = Workload.OPERATOR;
    private static final String WHY = "benchmark";
    private static final Duration DAY = Duration.ofDays(1);
    private static final Paging PAGE = Paging.first(20);

    private final Bench bench;
    private final AuctionHouse house;
    private final Admin admin;
    private final Report.Table table;
    private int auctions;

    private EveryCall(Bench bench, AuctionHouse house) {
        this.bench = bench;
        this.house = house;
        this.admin = house.admin();
        this.table = new Report.Table(
                "Every other call",
                "Medians of single calls from one thread. Reads are of an auction with 1,000 bids, pages hold 20 rows, and lots of several units, clocks and rank-only auctions have 500 bidders.",
                Stream.concat(
                                Stream.of("Call"),
                                bench.options().stores().stream().map(Store::toString))
                        .toList());
    }

    static void run(Bench bench) {
        try (Outcry outcry = bench.freshOutcry()) {
            EveryCall calls = new EveryCall(bench, outcry.house());
            calls.bids();
            calls.formats();
            calls.sales();
            calls.operators();
            calls.afterTheClose();
            calls.accounts();
            calls.reads();
            calls.delivery();
        }
    }

    private void bids() {
        Terms terms = proxy().build();
        time("create", sample -> () -> open(terms));
        rising("place, proxy", proxy(), 1);
        rising("place, standard", Terms.standard(cents(100)).runsFor(DAY), 1);
        rising("place, sealed", Terms.sealed(cents(100)).runsFor(DAY), 1);
        rising("place, reverse", Terms.proxy(cents(1_000_000)).reverse().runsFor(DAY), -1);
        rising(
                "place, extending the end",
                proxy().softClose(SoftClose.addingToEnd(DAY.multipliedBy(2), Duration.ofSeconds(1))),
                1);
        onFresh(
                "place, buy now",
                proxy().buyNow(cents(9_000), BuyNow.Until.PRICE_REACHED),
                lot -> () -> Expect.accepted(house.place(Bid.buyNow(lot, BOB, cents(9_000), Workload.request()))));
        Bid placed = bid(open(terms), ANN, 500);
        Expect.accepted(house.place(placed));
        time("place, replayed", sample -> () -> Expect.accepted(house.place(placed)));
        time(
                "place, refused",
                sample -> () ->
                        Expect.equal("answer", Answer.REFUSED, Answer.of(house.place(bid(placed.auction(), BOB, 1)))));
        action("retract", proxy().retractionCutoff(Duration.ofHours(1)), lot -> {
            long entry = entryOfBobsBid(lot);
            return () -> house.asBidder(BOB).retract(lot, entry);
        });
        action(
                "lowerMaximum",
                proxy().maximumMayBeLowered(),
                lot -> () -> house.asBidder(ANN).lowerMaximum(lot, cents(400)));
    }

    private void formats() {
        for (Mix mix : List.of(Mix.UNITS, Mix.SEALED_UNITS, Mix.CLOCK, Mix.RANK_ONLY)) {
            AuctionId lot = crowded(mix);
            time(
                    "place, " + mix,
                    sample -> () -> Expect.accepted(
                            house.place(mix.bid(lot, sample % Workload.BIDDERS, Workload.BIDDERS + sample))));
            time("view, a bidder's, " + mix, sample -> () -> house.view(lot, Workload.bidder(1)));
            time("endNow, " + mix, sample -> {
                AuctionId ending = crowded(mix);
                return () -> Expect.changed(admin.endNow(ending, OPERATOR, WHY));
            });
        }
    }

    private void sales() {
        time("create a sale of 1,000 lots", sample -> {
            Sale sale = sale();
            return () -> house.sales().create(sale);
        });
        SaleId sale =
                house.sales().create(sale()).get(0).placement().orElseThrow().sale();
        time("bySale", sample -> () -> house.queries().bySale(sale, PAGE));
        time(
                "move a sale of 1,000 lots",
                sample -> () -> house.sales()
                        .moveEnd(sale, Instant.now().plus(DAY), OPERATOR, WHY)
                        .values()
                        .forEach(Expect::changed));
    }

    private void operators() {
        action("pause", proxy(), lot -> () -> admin.pause(lot, OPERATOR, WHY));
        action("resume", proxy(), lot -> {
            Expect.changed(admin.pause(lot, OPERATOR, WHY));
            return () -> admin.resume(lot, OPERATOR, WHY);
        });
        action("moveEnd", proxy(), lot -> () -> admin.moveEnd(lot, Instant.now().plusSeconds(3_600), OPERATOR, WHY));
        action(
                "lowerReserve",
                proxy().reserve(cents(9_000)),
                lot -> () -> admin.lowerReserve(lot, cents(8_000), OPERATOR, WHY));
        time("revise", sample -> {
            AuctionId lot = open(proxy().build());
            return () -> Expect.changed(
                    admin.revise(lot, proxy().startPrice(cents(90)).build(), OPERATOR, WHY));
        });
        action("removeBidder", proxy(), lot -> () -> admin.removeBidder(lot, ANN, OPERATOR, WHY));
        action("voidBid", proxy(), lot -> {
            long entry = entryOfBobsBid(lot);
            return () -> admin.voidBid(lot, entry, OPERATOR, WHY);
        });
        action("cancel", proxy(), lot -> () -> admin.cancel(lot, OPERATOR, WHY));
        action("endNow", proxy(), lot -> () -> admin.endNow(lot, OPERATOR, WHY));
        time("importAuction of 100 bids", sample -> {
            AuctionId lot = AuctionId.of("imported-" + sample);
            Instant start = Instant.now().minus(DAY);
            List<AuctionImport.PastBid> past = IntStream.range(0, 100)
                    .mapToObj(i -> new AuctionImport.PastBid(
                            bid(lot, Workload.bidder(i % 10), 100 + 10L * i), start.plusSeconds(i)))
                    .toList();
            Instant end = Instant.now().plus(DAY);
            AuctionImport.Shown shown = new AuctionImport.Shown(Workload.bidder(9), cents(1_081));
            AuctionImport source =
                    new AuctionImport(lot, proxy().startsAt(start).endsAt(end).build(), past, end, Optional.of(shown));
            return () -> admin.importAuction(source);
        });
    }

    private void afterTheClose() {
        Terms.Builder unsold = proxy().reserve(cents(9_000));
        closed("settle", proxy(), lot -> () -> admin.settle(lot, ANN, OPERATOR, WHY));
        closed("voidSale", proxy(), lot -> () -> admin.voidSale(lot, ANN, OPERATOR, WHY));
        closed("relist", unsold, lot -> () -> admin.relist(lot, OPERATOR, WHY));
        closed("offerSecondChance", unsold, lot -> () -> admin.offerSecondChance(lot, DAY, OPERATOR, WHY));
        closed("acceptOffer", unsold, lot -> {
            Expect.changed(admin.offerSecondChance(lot, DAY, OPERATOR, WHY));
            return () -> house.asBidder(ANN).acceptOffer(lot);
        });
        time("runDue, with nothing due", sample -> house::runDue);
    }

    private void accounts() {
        UserId limited = UserId.of("limited");
        time("setLimit", sample -> () -> house.bidders().setLimit(limited, cents(1_000_000_000L + sample)));
        AuctionId raised = open(proxy().build());
        time("place, under a limit", sample -> () -> Expect.accepted(house.place(bid(raised, limited, 500L + sample))));
        time("account", sample -> () -> house.bidders().account(limited));
        time("block", sample -> () -> house.bidders().block(UserId.of("blocked-" + sample)));
        AuctionId closedDoors = open(proxy().invitationOnly().build());
        time("invite", sample -> () -> Expect.changed(house.bidders().invite(closedDoors, Workload.bidder(sample))));
        time("watchlist add", sample -> () -> house.watchlist().add(Workload.bidder(sample), raised));
        time("watchers", sample -> () -> house.watchlist().watchers(raised, PAGE));
        time("erase", sample -> {
            AuctionId lot = open(proxy().build());
            UserId leaver = UserId.of("leaver-" + sample);
            Expect.accepted(house.place(bid(lot, leaver, 500)));
            Expect.changed(admin.cancel(lot, OPERATOR, WHY));
            return () -> Expect.equal(
                    "auctions erased from",
                    1,
                    house.housekeeping().erase(leaver).erased());
        });
    }

    private void reads() {
        AuctionId lot = new LongHistory(house, "long", 1_000).auction();
        time("view", sample -> () -> house.view(lot));
        time("view, a bidder's", sample -> () -> house.view(lot, Workload.bidder(1)));
        time("history", sample -> () -> house.history(lot, PAGE));
        time("inspect", sample -> () -> admin.inspect(lot));
        time("timeline", sample -> () -> admin.timeline(lot, PAGE));
        time("verify", sample -> () -> admin.verify(lot));
        time("replay", sample -> () -> house.events().replay(lot, 0, PAGE.size()));
        time("live", sample -> () -> house.queries().live(PAGE));
        time("byBidder", sample -> () -> house.queries().byBidder(ANN, Set.of(Position.WINNING), PAGE));
    }

    private void delivery() {
        Semaphore heard = new Semaphore(0);
        house.events().subscribe("benchmark", event -> heard.release(event instanceof Event.BidPlaced ? 1 : 0));
        AuctionId lot = open(proxy().build());
        time("place, until a durable subscriber has it", sample -> () -> {
            Expect.accepted(house.place(bid(lot, Workload.bidder(sample % 10), 500 + 10L * sample)));
            Expect.permit(heard);
        });
    }

    private void rising(String title, Terms.Builder terms, int direction) {
        AuctionId lot = open(terms.build());
        time(
                title,
                sample -> () -> Expect.accepted(
                        house.place(bid(lot, Workload.bidder(sample % 10), 500_000 + 10L * direction * sample))));
    }

    private void closed(String title, Terms.Builder terms, Function<AuctionId, Supplier<ActionResult>> prepare) {
        action(title, terms, lot -> {
            Expect.changed(admin.endNow(lot, OPERATOR, WHY));
            return prepare.apply(lot);
        });
    }

    private void action(String title, Terms.Builder terms, Function<AuctionId, Supplier<ActionResult>> prepare) {
        onFresh(title, terms, prepare.andThen(action -> () -> Expect.changed(action.get())));
    }

    /** Gives each sample an auction of its own, in which Ann leads. */
    private void onFresh(String title, Terms.Builder terms, Function<AuctionId, Runnable> prepare) {
        time(title, sample -> {
            AuctionId lot = open(terms.build());
            Expect.accepted(house.place(bid(lot, ANN, 500)));
            return prepare.apply(lot);
        });
    }

    private void time(String title, Stopwatch.Call call) {
        double median = Stopwatch.medians(bench.options().measure().measured().dividedBy(10), 2_000, List.of(call))
                .get(0);
        bench.report().set(table, title, bench.store().toString(), Figures.time(median));
    }

    private long entryOfBobsBid(AuctionId lot) {
        return Expect.accepted(house.place(bid(lot, BOB, 300))).receipt().entry();
    }

    /** Opens an auction in which every bidder has bid. */
    private AuctionId crowded(Mix mix) {
        AuctionId lot = open(mix.terms());
        IntStream.range(0, Workload.BIDDERS)
                .mapToObj(bidder -> house.placeAsync(mix.bid(lot, bidder, bidder)))
                .toList()
                .forEach(answer -> Expect.accepted(answer.join()));
        return lot;
    }

    private Sale sale() {
        Sale.Builder sale =
                Sale.builder(SaleId.of("sale-" + auctions), proxy().build()).staggeredBy(Duration.ofSeconds(1));
        IntStream.range(0, 1_000).forEach(lot -> sale.lot(Workload.auction(auctions++)));
        return sale.build();
    }

    private AuctionId open(Terms terms) {
        return house.create(Workload.auction(auctions++), terms).id();
    }

    private static Terms.Builder proxy() {
        return Terms.proxy(cents(100)).runsFor(DAY);
    }

    private static Bid bid(AuctionId lot, UserId bidder, long amount) {
        return Bid.of(lot, bidder, cents(amount), Workload.request());
    }
}
