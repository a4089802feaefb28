package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.outcry.BidResult;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.house.AuctionHouse;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The host's threads and callbacks cannot harm a bid, and a closed house leaves nothing running. */
interface ThreadingContract {
    @Test
    default void callbacksThatBlockHoldUpNoOtherBid(Saleroom room) {
        Lot lot = room.create(sealed("10"));
        Faults faults = new Faults(room);
        AuctionHouse house = room.open(faults.builder());
        CompletableFuture<Boolean> unblock = new CompletableFuture<>();
        AtomicInteger blocked = new AtomicInteger();
        List<CompletableFuture<Void>> callbacks;

        // The stall makes sure that each callback is attached before its answer comes.
        try (Faults.Stall stall = faults.stallBeforeLocking()) {
            callbacks = Stream.generate(() -> house.placeAsync(lot.bid("A 20")).thenRun(() -> {
                        blocked.incrementAndGet();
                        unblock.join();
                    }))
                    .limit(8)
                    .toList();
            stall.awaitArrival();
        }

        try {
            eventually("every callback is running", () -> blocked.get() == 8);
            assertThat(answerTo(house.placeAsync(lot.bid("B 30")))).isAccepted();
        } finally {
            unblock.complete(true);
        }
        callbacks.forEach(Races::answerTo);
    }

    @Test
    default void aCallbackMayPlaceABidAndWaitForIt(Saleroom room) {
        Lot lot = room.create(proxy("10"));

        CompletableFuture<BidResult> second =
                room.house().placeAsync(lot.bid("A 20")).thenApply(first -> lot.place("B 30"));

        assertThat(answerTo(second)).isAcceptedAs(Position.WINNING);
    }

    @Test
    default void anInterruptedCallerGetsItsAnswerAndKeepsItsInterrupt(Saleroom room) {
        Lot lot = room.create(proxy("10"));

        Thread.currentThread().interrupt();
        BidResult result = lot.place("A 20");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result).isAccepted();
    }

    @Test
    default void closingFinishesTheQueueAndLeavesNoThread(Saleroom room) {
        Lot lot = room.create(sealed("10"));
        Set<Thread> before = houseThreads();
        AuctionHouse house = room.open(room.builder().onRefusal((bid, refusal, waited) -> {}));
        assertThat(house.place(lot.bid("A 1"))).isRefused(Reason.TOO_LOW);
        List<CompletableFuture<BidResult>> queued = Stream.generate(() -> house.placeAsync(lot.bid("A 20")))
                .limit(200)
                .toList();
        assertThat(houseThreads()).hasSizeGreaterThan(before.size());

        house.close();

        assertThat(houseThreads()).isSubsetOf(before);
        assertThat(queued).allSatisfy(answer -> assertThat(answer).isCompleted());
        assertThat(lot.detail().acceptedBids()).isEqualTo(200);
        assertThatIllegalStateException().isThrownBy(() -> house.place(lot.bid("A 20")));
    }

    /** A repository's connection pool may bear the name too, and outlives its houses. */
    static Set<Thread> houseThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("outcry-[a-z]+-\\d+"))
                .collect(Collectors.toSet());
    }
}
