package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Bid;
import dev.outcry.BidContext;
import dev.outcry.BidResult;
import dev.outcry.BidderView;
import dev.outcry.Money;
import dev.outcry.Position;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.Weights;
import dev.outcry.house.AuctionHouse;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.testkit.SettableClock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Replays the recorded auctions one after another, each nine under one invented seller, and scores each at its close.
 * A recorded bidder gets a new id in each auction, since the data does not say who is who across them.
 */
final class RecordedMarket implements AutoCloseable {
    private static final int AUCTIONS_PER_SELLER = 9;
    private static final int MOST_SHILL_BIDS = 5;
    private static final int COMMON_AGENTS = 20;

    private final SettableClock clock = SettableClock.at(Saleroom.START);
    private final Random random = new Random(1);
    private final AuctionHouse house;
    private final boolean inventsContexts;

    /**
     * How one auction went.
     *
     * @param shill present if one got to bid
     */
    record Sale(UserId seller, int recordedBidders, Optional<UserId> shill, List<Flag> flags) {
        boolean caughtShill() {
            return flags.stream().anyMatch(flag -> shill.equals(Optional.of(flag.bidder())));
        }
    }

    /** An invented context has an address of its own, one of a few common agents and, one time in ten, a new account. */
    RecordedMarket(Weights weights, boolean inventsContexts) {
        this.inventsContexts = inventsContexts;
        this.house = AuctionHouse.builder(InMemoryBidRepository.create(clock))
                .withoutCloser()
                .fraud(Shills.options()
                        .withPace(ofSeconds(1))
                        .withWeights(weights)
                        .onDemandOnly())
                .build();
    }

    List<Sale> replay(List<RecordedAuction> auctions, Optional<ShillStrategy> strategy) {
        return IntStream.range(0, auctions.size())
                .mapToObj(i -> run(auctions.get(i), user("seller " + i / AUCTIONS_PER_SELLER), strategy))
                .toList();
    }

    @Override
    public void close() {
        house.close();
    }

    private Sale run(RecordedAuction auction, UserId seller, Optional<ShillStrategy> strategy) {
        Instant start = clock.instant();
        Instant end = house.create(
                        auction.id(),
                        auction.terms().toBuilder()
                                .seller(seller)
                                .retractionCutoff(ofHours(1))
                                .build())
                .endsAt();
        BidContext sellers = invent(0);
        house.fraud().recordSeller(auction.id(), sellers);
        Map<UserId, BidContext> contexts = new HashMap<>();
        int planted = 0;
        for (int i = 0; i < auction.bids().size(); i++) {
            Bid bid = auction.bids().get(i).bid();
            clock.set(start.plus(auction.bids().get(i).sinceStart()));
            UserId bidder = user(auction.id().value() + bid.bidder().value());
            BidContext context = inventsContexts ? invent(contexts.size() + 1) : BidContext.empty();
            contexts.putIfAbsent(bidder, context);
            BidResult result = house.place(
                    Bid.of(auction.id(), bidder, bid.amount(), bid.request()).from(contexts.get(bidder)));
            if (strategy.isEmpty()) {
                assertThat(result).isAccepted();
                continue;
            }
            Instant next = i + 1 < auction.bids().size()
                    ? start.plus(auction.bids().get(i + 1).sinceStart())
                    : end;
            Instant answerAt = clock.instant().plus(strategy.get().delay());
            if (planted < MOST_SHILL_BIDS && answerAt.isBefore(next) && answerAt.isBefore(end.minus(ofHours(2)))) {
                clock.set(answerAt);
                planted += plant(auction, seller, sellers, strategy.get()) ? 1 : 0;
            }
        }
        clock.set(end);
        house.runDue();
        Optional<UserId> shill =
                planted == 0 ? Optional.empty() : strategy.map(chosen -> chosen.shill(seller, auction.id()));
        return new Sale(seller, contexts.size(), shill, house.fraud().score(auction.id()));
    }

    /** A shill knows what the lot is worth, and stays under four fifths of that. Returns whether they bid. */
    private boolean plant(RecordedAuction auction, UserId seller, BidContext sellers, ShillStrategy strategy) {
        UserId shill = strategy.shill(seller, auction.id());
        BidderView view = house.view(auction.id(), shill).orElseThrow();
        long worth = auction.result().price().minorUnits();
        long raise = view.auction().price().orElseThrow().minorUnits() + worth / 10;
        if (view.position() == Position.WINNING || raise > worth * 4 / 5) {
            return false;
        }
        Money amount = Money.ofMinor(strategy.retracts() ? worth * 2 : raise, "USD");
        BidResult result = house.place(
                Bid.of(auction.id(), shill, amount, RequestId.random()).from(strategy.context(sellers)));
        if (strategy.retracts() && result instanceof BidResult.Accepted accepted) {
            house.asBidder(shill)
                    .retract(auction.id(), accepted.receipt().entry())
                    .orThrow();
        }
        return result instanceof BidResult.Accepted;
    }

    private BidContext invent(int host) {
        return Shills.at("198.51.100." + host)
                .withAgent("browser " + random.nextInt(COMMON_AGENTS))
                .withAccountAge(ofDays(random.nextInt(10) == 0 ? 1 : 400));
    }
}
