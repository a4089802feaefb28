package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.Status;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What happens while another process holds an auction's lock. */
interface HeldLockContract {
    @Test
    default void aProviderGrantsTheFreeKeysAndLeavesOutTheHeldOne(Saleroom room) {
        Lot stuck = room.create(proxy("10"));
        Lot free = room.create(proxy("10"));

        Set<Key> granted = HeldLock.on(room, stuck).during(() -> {
            try (Session session = room.repository().open();
                    LockProvider.Held held = room.locks().lock(session, HeldLock.keysOf(stuck, free), Duration.ZERO)) {
                return Set.copyOf(held.keys());
            }
        });

        assertThat(granted).isEqualTo(HeldLock.keysOf(free));
    }

    @Test
    default void aHeldLockDelaysNoOtherAuctionAndNoView(Saleroom room) {
        Lot stuck = room.create(proxy("10"));
        Lot free = room.create(proxy("10"));

        CompletableFuture<BidResult> waiting = HeldLock.on(room, stuck).during(() -> {
            CompletableFuture<BidResult> answer = room.house().placeAsync(stuck.bid("A 20"));
            assertThat(free.after("A 20", "B 30", "A 40").lead()).isEqualTo("A at 31.00");
            assertThat(stuck.lead()).isEqualTo("no price");
            assertThat(answer).isNotDone();
            return answer;
        });

        assertThat(answerTo(waiting)).isAccepted();
    }

    @Test
    default void aBidThatRunsOutOfPatienceIsBusyAndNotApplied(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        AuctionHouse impatient = room.open(room.builder().patience(ofMillis(50)));
        Bid bid = lot.bid("A 20");

        assertThat(HeldLock.on(room, lot).during(() -> impatient.place(bid))).isRefused(Reason.BUSY);

        assertThat(room.house().place(bid)).isAccepted();
    }

    @Test
    default void aWaitThatGetsNoLockIsFollowedByARead(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        room.admin().cancel(lot.id(), OPERATOR, WHY).orThrow();
        room.clock().advance(ofHours(1));
        List<Boolean> waited = new CopyOnWriteArrayList<>();
        // As with row locks, there is never a lock to be had on an auction that is purged during the wait.
        AuctionHouse house = room.open(room.builder().withoutCloser().locks((session, keys, wait) -> {
            waited.add(!wait.isZero());
            if (!wait.isZero()) {
                room.house().housekeeping().purge(room.clock().instant(), 1);
            }
            return LockProvider.optimistic().lock(session, HeldLock.keysOf(), wait);
        }));

        assertThat(house.place(lot.bid("A 20"))).isRefused(Reason.UNKNOWN_AUCTION);
        assertThat(waited).endsWith(true, false).containsOnlyOnce(true);
    }

    @Test
    default void aStuckAuctionCannotFillTheQueue(Saleroom room) {
        Lot stuck = room.create(sealed("10"));
        Lot free = room.create(sealed("10"));
        AuctionHouse small = room.open(room.builder().queueCapacity(8));

        List<CompletableFuture<BidResult>> answers = HeldLock.on(room, stuck).during(() -> {
            List<CompletableFuture<BidResult>> flood = Stream.generate(() -> small.placeAsync(stuck.bid("A 20")))
                    .limit(100)
                    .toList();
            assertThat(small.place(free.bid("A 20"))).isAccepted();
            return flood;
        });

        List<BidResult> results = answers.stream().map(Races::answerTo).toList();
        assertThat(Races.refusals(results)).containsOnly(Reason.BUSY);
        assertThat(stuck.detail().acceptedBids())
                .isEqualTo(Races.accepted(results).size());
    }

    @Test
    default void aBidThatWaitsForTheLockPastTheEndIsRefused(@OwnClock Saleroom room) {
        // Shorter than one wait for a lock, so that a time read before that wait would let the bid in.
        Lot lot = room.create(proxy("10").runsFor(ofMillis(300)));

        CompletableFuture<BidResult> waiting = HeldLock.on(room, lot).during(() -> {
            CompletableFuture<BidResult> answer = room.house().placeAsync(lot.bid("A 20"));
            eventually("the end has passed", () -> lot.view().status() == Status.ENDED);
            return answer;
        });

        assertThat(answerTo(waiting)).isRefused(Reason.ENDED);
        assertThat(lot.view().outcome()).contains(Outcome.NO_BIDS);
    }

    @Test
    default void theCloserPassesALockedAuctionAndComesBackToIt(Saleroom room) {
        Lot stuck = room.create(proxy("10"));
        Lot free = room.create(proxy("10"));
        room.clock().advance(ofHours(1));

        Status whileHeld = HeldLock.on(room, stuck).during(() -> {
            room.open(room.builder());
            eventually("the free auction is closed", () -> free.view().status() == Status.CLOSED);
            return stuck.view().status();
        });

        assertThat(whileHeld).isEqualTo(Status.ENDED);
        eventually("the stuck auction is closed", () -> stuck.view().status() == Status.CLOSED);
    }

    @Test
    default void closingAHouseAnswersBusyToWhatIsStuck(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        AuctionHouse house = room.open(room.builder().patience(ofHours(1)));

        BidResult result = HeldLock.on(room, lot).during(() -> {
            CompletableFuture<BidResult> answer = house.placeAsync(lot.bid("A 20"));
            house.close();
            return answerTo(answer);
        });

        assertThat(result).isRefused(Reason.BUSY);
        assertThat(lot.detail().acceptedBids()).isZero();
    }
}
