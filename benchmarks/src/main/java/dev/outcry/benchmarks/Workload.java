package dev.outcry.benchmarks;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** What is bid, and on which auctions. Every contender gets the same. */
record Workload(Mix mix, int auctions, boolean skewed) {
    static final long START_PRICE = 100;
    static final int BIDDERS = 500;
    static final UserId OPERATOR = UserId.of("operator");
    static final Workload HOT = new Workload(Mix.SEALED, 1, false);

    enum Mix {
        /** Always accepted, in whatever order they arrive. */
        SEALED("sealed"),
        /** Rising maximums from a shared counter. One that is overtaken on its way may be refused. */
        RISING("proxy, rising"),
        /** The same, but nine in ten offer the start price, as if from a stale page. */
        STALE("proxy, mostly stale");

        private final String title;

        Mix(String title) {
            this.title = title;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    static AuctionId auction(int number) {
        return AuctionId.of("lot-" + number);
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

    Terms terms() {
        Money start = cents(START_PRICE);
        return (mix == Mix.SEALED ? Terms.sealed(start) : Terms.proxy(start))
                .runsFor(Duration.ofDays(1))
                .build();
    }

    /** Picks an auction. A skew is close to Zipf's law: of 1,000 auctions, the first ten get a third of the bids. */
    int pick() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return skewed ? (int) Math.pow(auctions + 1, random.nextDouble()) - 1 : random.nextInt(auctions);
    }

    /** Makes the bid that has this place among all bids of a run. */
    Bid bid(int auction, long place) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        boolean stale = mix == Mix.STALE && random.nextInt(10) > 0;
        long amount = stale ? START_PRICE : START_PRICE + 10 * place;
        return Bid.of(auction(auction), bidder(random.nextInt(BIDDERS)), cents(amount), request());
    }
}
