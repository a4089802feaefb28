package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Inbox.drain;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Bid;
import dev.outcry.Reason;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Refusals are stored nowhere, and go to a listener that cannot harm a bid. */
interface RefusalListenerContract {
    @Test
    default void theListenerHearsEachRefusalWithItsTimeAndItsWait(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Inbox inbox = Inbox.in(room, "all");
        List<List<Object>> heard = new CopyOnWriteArrayList<>();
        AuctionHouse house = room.open(room.builder()
                .withoutCloser()
                .onRefusal((bid, refusal, waited) ->
                        heard.add(List.of(bid, refusal.reason(), refusal.at(), waited.compareTo(Duration.ZERO) > 0))));
        room.clock().advance(ofMinutes(5));
        Bid low = lot.bid("B 5");

        assertThat(house.place(lot.bid("A 20"))).isAccepted();
        assertThat(house.place(low)).isRefused(Reason.TOO_LOW);
        house.close();
        drain(room.house());

        assertThat(heard)
                .containsExactly(List.of(low, Reason.TOO_LOW, room.clock().instant(), true));
        assertThat(inbox.lines(lot)).containsExactly("BID_PLACED A 20.00");
    }

    @Test
    default void aListenerThatBlocksAndThenThrowsHarmsNoBidAndHearsTheRest(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        CompletableFuture<Boolean> unblock = new CompletableFuture<>();
        AtomicInteger heard = new AtomicInteger();
        AuctionHouse house = room.open(room.builder().withoutCloser().onRefusal((bid, refusal, waited) -> {
            if (heard.incrementAndGet() == 1 && answerTo(unblock)) {
                throw new IllegalStateException("The listener is broken");
            }
        }));

        assertThat(house.place(lot.bid("A 1"))).isRefused(Reason.TOO_LOW);
        assertThat(house.place(lot.bid("A 2"))).isRefused(Reason.TOO_LOW);
        assertThat(house.place(lot.bid("A 20"))).isAccepted();
        unblock.complete(true);

        eventually("both refusals are heard", () -> heard.get() == 2);
    }
}
