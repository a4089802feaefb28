package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.clock;
import static dev.outcry.testkit.contract.Notation.rankOnly;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.BidderView;
import dev.outcry.Direction;
import dev.outcry.Format;
import dev.outcry.Money;
import dev.outcry.Receipt;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** One auction under seeded bids, resends and voids through two houses, held to a {@link NaiveLot} at every step. */
final class FormatWalk {
    private static final List<UserId> BIDDERS = List.of(A, B, C, user("D"), user("E"));
    private static final int STEPS = 40;

    private final Saleroom room;
    private final List<AuctionHouse> houses;
    private final String name;
    private final Random random;
    private final Terms terms;
    private final Lot lot;
    private final NaiveLot model;
    private final Map<Bid, Receipt> accepted = new LinkedHashMap<>();

    /** Any eight seeds in a row cover each format in each direction. */
    FormatWalk(Saleroom room, List<AuctionHouse> houses, int seed) {
        this.room = room;
        this.houses = houses;
        this.name = "the walk with seed " + seed;
        this.random = new Random(new SplittableRandom(seed).nextLong());
        this.terms = terms(seed % 4, seed / 4 % 2 == 1, random).build();
        this.lot = room.create(terms.toBuilder());
        this.model = new NaiveLot(terms);
    }

    void run() {
        for (int step = 0; step < STEPS && !model.isSoldOut(); step++) {
            switch (random.nextInt(10)) {
                case 0 ->
                    earlierBid()
                            .ifPresent(bid ->
                                    assertThat(anyHouse().place(bid)).as(name).isReplayOf(receiptOf(bid)));
                case 1 -> earlierBid().ifPresent(this::voidBid);
                case 2 -> {
                    room.advance(ofMinutes(1));
                    model.tick();
                }
                default -> bid();
            }
            UserId bidder = anyBidder();
            check(bidder, lot.viewOf(bidder));
        }
        room.advance(ofHours(1));
        assertThat(lot.detail().awards()).as(name).containsExactlyInAnyOrderElementsOf(model.awards());
    }

    private void bid() {
        int margin = random.nextInt(-1, 5) + (terms.format() == Format.RANK_ONLY ? accepted.size() : 0);
        long price = model.leastPrice() + (terms.direction() == Direction.REVERSE ? -margin : margin);
        Bid one = Bid.of(lot.id(), anyBidder(), Money.ofMinor(price, "USD"), RequestId.random());
        int units = 1 + random.nextInt(Math.min(6, terms.quantity()));
        Bid bid = random.nextInt(3) == 0 ? one.forAllOrNothing(units) : one.forUnits(units);

        BidResult result = anyHouse().place(bid);

        assertThat(result instanceof BidResult.Accepted)
                .as("%s: %s", name, result)
                .isEqualTo(model.place(bid));
        if (result instanceof BidResult.Accepted done) {
            accepted.put(bid, done.receipt());
            check(bid.bidder(), done.view());
        }
    }

    private void voidBid(Bid bid) {
        anyHouse()
                .admin()
                .voidBid(lot.id(), receiptOf(bid).entry(), OPERATOR, WHY)
                .orThrow();
        model.takeOut(bid);
    }

    private void check(UserId bidder, BidderView view) {
        assertThat(view.unitsHeld()).as(name).isEqualTo(model.held(bidder));
        assertThat(view.rank()).as(name).isEqualTo(model.rank(bidder));
        assertThat(view.auction().nextValidBid().map(Money::minorUnits))
                .as(name)
                .isEqualTo(Optional.of(model.leastPrice()).filter(price -> !model.isSoldOut()));
    }

    private Optional<Bid> earlierBid() {
        return accepted.keySet().stream()
                .skip(random.nextInt(accepted.size() + 1))
                .findFirst();
    }

    private Receipt receiptOf(Bid bid) {
        return requireNonNull(accepted.get(bid));
    }

    private AuctionHouse anyHouse() {
        return houses.get(random.nextInt(houses.size()));
    }

    private UserId anyBidder() {
        return BIDDERS.get(random.nextInt(BIDDERS.size()));
    }

    private static Terms.Builder terms(int format, boolean reverse, Random random) {
        if (format == 0) {
            return reverse ? rankOnly("10", "0.01") : rankOnly("10", "0.01").reserve(usd("9.80"));
        }
        if (format == 1) {
            Terms.Builder clock = clock("10", "0.07").quantity(random.nextInt(20, 80));
            return reverse ? clock.reverse().ceiling(usd("10.20")) : clock.floor(usd("9.80"));
        }
        Terms.Builder terms = (format == 2 ? standard("10", "0.01") : sealed("10")).quantity(random.nextInt(2, 16));
        if (random.nextBoolean()) {
            terms.uniformPrice();
        }
        if (random.nextBoolean()) {
            terms.reserve(usd(reverse ? "9.97" : "10.03"));
        }
        return reverse ? terms.reverse() : terms;
    }
}
