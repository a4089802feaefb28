package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.user;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * A seeded lot of several units, and one bid each from people who between them usually want more than there is. Any eight
 * seeds in a row cover open and sealed, both directions and both ways to price.
 *
 * <p>The step is one cent, so an open lot refuses only a bid that would be behind every winner. A wider step would let a
 * better price change which rivals get ahead of it, and twin lots would no longer have the same bids.
 */
record Scramble(int seed, int supply, List<Wish> wishes) {
    private static final int BIDDERS = 6;
    private static final long START_CENTS = 1_000;

    static Scramble of(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int supply = random.nextInt(4, 11);
        List<Wish> wishes = IntStream.range(0, BIDDERS)
                .mapToObj(i -> new Wish(
                        user("bidder-" + i), random.nextInt(1, supply), random.nextBoolean(), random.nextInt(i + 3)))
                .toList();
        return new Scramble(seed, supply, wishes);
    }

    boolean isOpen() {
        return seed % 2 == 0;
    }

    /** Returns the wish whose price a test improves. It may come first, last or in between. */
    Wish favoured() {
        return wishes.get(seed / 8 % BIDDERS);
    }

    /** Returns the same scramble, but for a better price in the favoured wish. */
    Scramble twin() {
        return new Scramble(
                seed,
                supply,
                wishes.stream()
                        .map(wish -> wish.equals(favoured()) ? wish.betterBy(1 + seed % 5) : wish)
                        .toList());
    }

    /** Creates the lot and sends every bid, in order. An open lot may refuse some. */
    Lot playedIn(Saleroom room) {
        Lot lot = room.create(terms());
        List<CompletableFuture<BidResult>> answers = wishes.stream()
                .map(wish -> lot.house().placeAsync(bid(lot, wish)))
                .toList();
        answers.forEach(Races::answerTo);
        return lot;
    }

    Bid bid(Lot lot, Wish wish) {
        Money price = Money.ofMinor(START_CENTS + (isReverse() ? -wish.margin() : wish.margin()), "USD");
        Bid one = Bid.of(lot.id(), wish.bidder(), price, RequestId.random());
        return wish.allOrNothing() ? one.forAllOrNothing(wish.units()) : one.forUnits(wish.units());
    }

    /** Returns by how many cents a price is better than the start price. */
    long marginOf(Money price) {
        return Math.abs(price.minorUnits() - START_CENTS);
    }

    @Override
    public String toString() {
        return "the scramble with seed " + seed;
    }

    private boolean isReverse() {
        return seed / 2 % 2 == 1;
    }

    private Terms.Builder terms() {
        Terms.Builder terms = (isOpen() ? standard("10", "0.01") : sealed("10")).quantity(supply);
        if (seed / 4 % 2 == 1) {
            terms.uniformPrice();
        }
        return isReverse() ? terms.reverse() : terms;
    }

    /**
     * A bid that could go to any lot.
     *
     * @param margin by how many cents its price is better than the start price
     */
    record Wish(UserId bidder, int units, boolean allOrNothing, long margin) {
        Wish betterBy(long cents) {
            return new Wish(bidder, units, allOrNothing, margin + cents);
        }
    }
}
