package dev.outcry.testkit.history;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.RequestId;
import dev.outcry.StoreException;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.StoredHead;
import dev.outcry.testkit.SettableClock;
import dev.outcry.testkit.contract.Races;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Three houses and a dozen callers on an {@link UnreliableStore}. Time passes with the bids. */
final class FaultRun implements AutoCloseable {
    private static final Workload WORKLOAD = new Workload(1);
    private static final Duration PER_BID = ofMillis(2);
    private static final int HOUSES = 3;
    private static final int CALLERS = 12;

    private final long seed;
    private final Dice dice;
    private final SettableClock clock = SettableClock.at(Instant.parse("2030-01-01T00:00:00Z"));
    private final HistoryChecker checker = new HistoryChecker();
    private final AtomicLong sent = new AtomicLong();
    private final UnreliableStore store;
    private final List<AuctionHouse> houses;

    FaultRun(long seed, Dice dice, boolean locking) {
        this.seed = seed;
        this.dice = dice;
        this.store = new UnreliableStore(clock, dice, locking);
        this.houses = Stream.generate(this::startHouse).limit(HOUSES).toList();
    }

    void bid(int bids) {
        Races.atOnce(CALLERS, caller -> {
            Random random = new Random(seed + caller);
            for (long number = sent.incrementAndGet(); number <= bids; number = sent.incrementAndGet()) {
                clock.advance(dice.strikes(Mishap.CLOCK_STEP) ? ofMillis(random.nextInt(-200, 200)) : PER_BID);
                act(WORKLOAD.bid(PER_BID.multipliedBy(number), RequestId.of("bid-" + number), random), random);
            }
            return caller;
        });
    }

    /** Lets every auction close and every event be delivered. The dice must have been healed. */
    Verdict finish() {
        Races.eventually("all is closed and delivered", () -> {
            clock.advance(ofSeconds(1));
            AuctionHouse house = houses.get(0);
            List<AuctionId> all = store.stores().catalogue().all(Optional.empty(), Integer.MAX_VALUE).stream()
                    .map(StoredHead::id)
                    .toList();
            return house.runDue().isEmpty()
                    && house.events().drain(ofMinutes(1))
                    && store.stores().outbox().pending(all).isEmpty();
        });
        return checker.check(store.stores());
    }

    @Override
    public void close() {
        houses.forEach(AuctionHouse::close);
    }

    private AuctionHouse startHouse() {
        AuctionHouse house = AuctionHouse.builder(store)
                .patience(ofMillis(100))
                .onRefusal((bid, refusal, waited) -> throwOn(Mishap.THROWING_REFUSAL_LISTENER))
                .build();
        while (true) {
            try {
                house.events().subscribe("witness", event -> {
                    throwOn(Mishap.THROWING_SUBSCRIBER);
                    checker.add(Sighting.of(event, System.nanoTime()));
                });
                return house;
            } catch (StoreException failedRead) {
                // A host that cannot start tries again.
            }
        }
    }

    private void act(Bid bid, Random random) {
        if (dice.strikes(Mishap.RIVAL_REQUEST)) {
            place(Workload.rivalOf(bid), random);
        }
        Answer answer;
        do {
            answer = place(bid, random);
        } while (!answer.isFinal() || dice.strikes(Mishap.RESEND));
        if (answer instanceof Answer.Refused refused && refused.reason() == Reason.UNKNOWN_AUCTION) {
            try {
                WORKLOAD.create(anyHouse(random), bid.auction());
            } catch (RefusedException | StoreException | OutcomeUnknownException notThisTime) {
                // The next bid on the auction tries again.
            }
        }
    }

    private Answer place(Bid bid, Random random) {
        boolean interrupted = dice.strikes(Mishap.INTERRUPT);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        long sentAt = System.nanoTime();
        Answer answer = answerTo(bid, anyHouse(random));
        checker.add(new Call(bid, sentAt, System.nanoTime(), answer));
        assertThat(Thread.interrupted()).as("the caller's interrupt").isEqualTo(interrupted);
        return answer;
    }

    private static Answer answerTo(Bid bid, AuctionHouse house) {
        try {
            return Answer.of(house.place(bid));
        } catch (StoreException notApplied) {
            return new Answer.Failed();
        } catch (OutcomeUnknownException unknown) {
            return new Answer.Unknown();
        }
    }

    private AuctionHouse anyHouse(Random random) {
        return houses.get(random.nextInt(HOUSES));
    }

    private void throwOn(Mishap mishap) {
        if (dice.strikes(mishap)) {
            throw new IllegalStateException(mishap.name());
        }
    }
}
