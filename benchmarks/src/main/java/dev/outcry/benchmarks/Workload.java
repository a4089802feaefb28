package dev.outcry.benchmarks;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What is bid, and on which auctions.
 *
 * @param houses how many share Outcry's callers, at random, as behind a load balancer
 */
record Workload(Mix mix, int auctions, boolean skewed, int houses) {
    static final String LOT = "lot-";
    static final long START_PRICE = 100;
    static final int BIDDERS = 500;
    static final UserId OPERATOR = UserId.of("operator");
    static final Workload HOT = new Workload(Mix.SEALED, 1, false);

    Workload(Mix mix, int auctions, boolean skewed) {
        this(mix, auctions, skewed, 1);
    }

    static AuctionId auction(int number) {
        return AuctionId.of(LOT + number);
    }

    static int numberOf(AuctionId auction) {
        return Integer.parseInt(auction.value().substring(LOT.length()));
    }

    static UserId bidder(long number) {
        return UserId.of("bidder-" + number);
    }

    static Money cents(long amount) {
        return Money.ofMinor(amount, "USD");
    }

    /** Returns a random UUID, as clients send, without the cost of a secure source. */
    static RequestId request() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return RequestId.of(new UUID(random.nextLong(), random.nextLong()).toString());
    }

    /** Returns the busiest that one kind of auction gets: one lot, or one group of linked lots. */
    static Workload hot(Mix mix) {
        return new Workload(mix, mix.isLinked() ? Mix.LINKED_LOTS : 1, false);
    }

    Workload throughTwoHouses() {
        return new Workload(mix, auctions, skewed, 2);
    }

    /** Until it is extended, a group of linked lots costs a recipe what one auction does: one row to lock, and one to update. */
    Workload forRecipes() {
        return new Workload(mix.forRecipes(), mix == Mix.LINKED ? auctions / Mix.LINKED_LOTS : auctions, skewed);
    }

    /** Picks an auction. A skew is close to Zipf's law: of 1,000 auctions, the first ten get a third of the bids. */
    int pick() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return skewed ? (int) Math.pow(auctions + 1, random.nextDouble()) - 1 : random.nextInt(auctions);
    }

    /** Makes the bid that has this place among all bids of a run. */
    Bid bid(int auction, long place) {
        return mix.bid(auction(auction), ThreadLocalRandom.current().nextInt(BIDDERS), place);
    }
}
