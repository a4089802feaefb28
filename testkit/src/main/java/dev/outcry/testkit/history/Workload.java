package dev.outcry.testkit.history;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BuyNow;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Relist;
import dev.outcry.RequestId;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes up bids on a stream of short auctions. The auction and the amount follow from the time, so callers in any number
 * of processes fight over the same lots without talking to each other. Whoever hears that an auction is unknown creates
 * it. Bids go on for a while after its end, to race with the close. Immutable.
 */
public final class Workload {
    /** About how long each auction gets bids. */
    public static final Duration LIFE = ofSeconds(4);

    private static final Duration RUN = LIFE.multipliedBy(7).dividedBy(8);
    private static final long LIFE_MICROS = LIFE.toNanos() / 1_000;
    private static final long JITTER_MICROS = 3_000;
    private static final long TICK_MICROS = 100_000;
    private static final long CEILING = 2 * LIFE_MICROS;
    private static final int BIDDERS = 40;
    private static final String LINKED = "linked";
    private static final int LINKED_LOTS = 3;
    private static final Increments CENT = Increments.fixed(cents(1));
    private static final SoftClose SOFT_CLOSE =
            SoftClose.addingToEnd(ofMillis(200), ofMillis(100)).atMost(3);

    /** Every format that a run covers. The first is the hottest. */
    private static final List<Kind> KINDS = List.of(
            Kind.rising("proxy", Terms.proxy(cents(1)).increments(CENT).reserve(cents(LIFE_MICROS / 2))),
            Kind.rising("standard", Terms.standard(cents(1)).increments(CENT).softClose(SOFT_CLOSE)),
            Kind.rising("sealed", Terms.sealed(cents(1)).secondPrice()),
            Kind.falling("reverse", Terms.proxy(cents(CEILING)).reverse().increments(CENT)),
            Kind.rising(
                    "relisted",
                    Terms.standard(cents(1))
                            .increments(CENT)
                            .reserve(cents(CEILING))
                            .relist(Relist.upTo(1))),
            new Kind(
                    "buy-now",
                    Terms.proxy(cents(1)).increments(CENT).buyNow(cents(CEILING), BuyNow.Until.PRICE_REACHED),
                    (auction, bidder, progress, request) -> progress < LIFE_MICROS * 3 / 4
                            ? Bid.of(auction, bidder, cents(progress), request)
                            : Bid.buyNow(auction, bidder, cents(CEILING), request)),
            Kind.rising(
                            "units",
                            Terms.standard(cents(1)).quantity(25).uniformPrice().softClose(SOFT_CLOSE))
                    .forUnits(),
            Kind.falling("sealed-units", Terms.sealed(cents(CEILING)).reverse().quantity(25))
                    .forUnits(),
            new Kind(
                            "clock",
                            Terms.clock(cents(CEILING), cents(TICK_MICROS), ofMillis(TICK_MICROS / 1_000))
                                    .quantity(100),
                            (auction, bidder, progress, request) ->
                                    Bid.of(auction, bidder, cents(CEILING - progress / 2), request))
                    .forUnits(),
            Kind.falling("rank-only", Terms.rankOnly(cents(CEILING)).softClose(SOFT_CLOSE)),
            Kind.rising(LINKED, Terms.proxy(cents(1)).increments(CENT).softClose(SOFT_CLOSE)));

    private final int slots;

    /** Keeps this many auctions of each format open at a time. */
    public Workload(int ofEachFormat) {
        this.slots = ofEachFormat * KINDS.size();
    }

    /** Returns a bid for a moment of the run. Equal arguments give equal bids. */
    public Bid bid(Duration elapsed, RequestId request, RandomGenerator random) {
        int slot = random.nextInt(1 + random.nextInt(slots));
        Kind kind = KINDS.get(slot % KINDS.size());
        long time = elapsed.toNanos() / 1_000 + slot * LIFE_MICROS / slots;
        String name = kind.name() + "/" + slot + "/" + time / LIFE_MICROS;
        AuctionId auction = kind.name().equals(LINKED) ? lotOf(name, random.nextInt(LINKED_LOTS)) : AuctionId.of(name);
        UserId bidder = UserId.of("bidder-" + random.nextInt(BIDDERS));
        return kind.bidding().bid(auction, bidder, 1 + time % LIFE_MICROS + random.nextLong(JITTER_MICROS), request);
    }

    /** Creates an auction that a bid of this workload names. Any number of callers may do so at once. */
    public void create(AuctionHouse house, AuctionId auction) {
        Kind kind = KINDS.stream()
                .filter(candidate -> auction.value().startsWith(candidate.name() + "/"))
                .findFirst()
                .orElseThrow();
        if (kind.name().equals(LINKED)) {
            house.sales().create(saleOf(auction, kind.terms()));
        } else {
            house.create(auction, kind.terms());
        }
    }

    /** Returns another bid under the same request id, as a confused client sends it. At most one of the two may be stored. */
    public static Bid rivalOf(Bid bid) {
        return Bid.of(bid.auction(), bid.bidder(), cents(bid.amount().minorUnits() + 1), bid.request());
    }

    private static Sale saleOf(AuctionId lot, Terms terms) {
        String name = lot.value().substring(0, lot.value().lastIndexOf('/'));
        AuctionId[] lots = IntStream.range(0, LINKED_LOTS)
                .mapToObj(number -> lotOf(name, number))
                .toArray(AuctionId[]::new);
        Sale.Builder sale = Sale.builder(SaleId.of(name), terms);
        Stream.of(lots).forEach(sale::lot);
        return sale.link(lots).build();
    }

    private static AuctionId lotOf(String sale, int number) {
        return AuctionId.of(sale + "/" + number);
    }

    private static Money cents(long amount) {
        return Money.ofMinor(amount, "USD");
    }

    @FunctionalInterface
    private interface Bidding {
        /** Makes a bid from how far the auction has got, from 1 to a little over its life in microseconds. */
        Bid bid(AuctionId auction, UserId bidder, long progress, RequestId request);
    }

    private record Kind(String name, Terms terms, Bidding bidding) {
        Kind(String name, Terms.Builder terms, Bidding bidding) {
            this(name, terms.runsFor(RUN).build(), bidding);
        }

        /** Returns this kind with bids for one to four units, a third of them all or nothing. */
        Kind forUnits() {
            return new Kind(name, terms, (auction, bidder, progress, request) -> {
                Bid bid = bidding.bid(auction, bidder, progress, request);
                int units = 1 + (int) (progress % 4);
                return progress % 3 == 0 ? bid.forAllOrNothing(units) : bid.forUnits(units);
            });
        }

        static Kind rising(String name, Terms.Builder terms) {
            return new Kind(
                    name,
                    terms,
                    (auction, bidder, progress, request) -> Bid.of(auction, bidder, cents(progress), request));
        }

        static Kind falling(String name, Terms.Builder terms) {
            return new Kind(
                    name,
                    terms,
                    (auction, bidder, progress, request) ->
                            Bid.of(auction, bidder, cents(CEILING - progress), request));
        }
    }
}
