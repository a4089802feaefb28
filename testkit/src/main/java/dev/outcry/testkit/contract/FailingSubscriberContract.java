package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Inbox.drain;
import static dev.outcry.testkit.contract.Lot.allPages;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.outcry.events.Event;
import dev.outcry.events.StuckEvent;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Events;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A subscriber that throws, hangs or dies loses nothing, reorders nothing and holds up no bid. */
interface FailingSubscriberContract {
    @Test
    default void aFailureHoldsBackOnlyThatAuctionForThatSubscriber(Saleroom room) {
        Lot troubled = room.create(proxy("10"));
        Lot other = room.create(proxy("10"));
        AtomicBoolean broken = new AtomicBoolean(true);
        Inbox mail = failingOnOutbid(room, broken);
        Inbox index = Inbox.in(room, "index");

        troubled.after("A 20", "B 30", "C 25");
        other.accept("A 20");
        drain(room.house());

        assertThat(mail.lines(troubled)).containsExactly("BID_PLACED A 20.00", "BID_PLACED B 30.00");
        assertThat(mail.lines(other)).containsExactly("BID_PLACED A 20.00");
        assertThat(index.of(troubled)).hasSize(4);
        broken.set(false);
        room.advance(ofSeconds(1));
        assertThat(mail.of(troubled)).isEqualTo(index.of(troubled));
        assertThat(stuck(room)).isEmpty();
    }

    @Test
    default void theBackOffDoublesAndNewBidsDoNotCutItShort(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        failingOnOutbid(room, new AtomicBoolean(true));
        lot.after("A 20", "B 30");
        drain(room.house());
        lot.accept("C 25");
        room.advance(ofMillis(199));
        String error = AssertionError.class.getName();
        assertThat(stuck(room)).containsExactly(new StuckEvent(lot.id(), 41, 1, error, Saleroom.START.plusMillis(200)));

        room.advance(ofMillis(1));

        assertThat(stuck(room)).containsExactly(new StuckEvent(lot.id(), 41, 2, error, Saleroom.START.plusMillis(600)));
    }

    @Test
    default void anOperatorRetriesOrSkipsWhatIsStuck(Saleroom room) {
        Lot retried = room.create(proxy("10"));
        Lot skipped = room.create(proxy("10"));
        AtomicBoolean broken = new AtomicBoolean(true);
        Inbox mail = failingOnOutbid(room, broken);
        retried.after("A 20", "B 30");
        skipped.after("A 20", "B 30", "C 25");
        drain(room.house());
        List<StuckEvent> stuck = stuck(room);
        Events operator = room.open(room.builder().withoutCloser()).events();
        broken.set(false);

        assertThat(operator.retry("mail", stuck.get(0))).isTrue();
        assertThat(operator.skip("mail", stuck.get(1))).isTrue();
        assertThat(operator.skip("mail", stuck.get(1))).isFalse();
        drain(room.house());

        assertThat(mail.lines(retried)).containsExactly("BID_PLACED A 20.00", "BID_PLACED B 30.00", "OUTBID A");
        assertThat(mail.lines(skipped))
                .containsExactly("BID_PLACED A 20.00", "BID_PLACED B 30.00", "BID_PLACED C 25.00");
        assertThat(operator.retry("mail", stuck.get(0))).isFalse();
    }

    @Test
    default void aHandlerThatHangsIsInterruptedAndGetsTheEventAgain(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        AtomicBoolean first = new AtomicBoolean(true);
        Inbox mail = new Inbox(event -> {
            if (first.getAndSet(false)) {
                new CountDownLatch(1).await();
            }
        });
        room.house().events().subscribe("mail", SubscriberOptions.defaults().withHandlerTimeout(ofMillis(100)), mail);

        lot.after("A 20", "B 15");
        drain(room.house());

        assertThat(stuck(room))
                .extracting(StuckEvent::failures, StuckEvent::error)
                .containsExactly(tuple(1, "handler timed out"));
        room.advance(ofSeconds(1));
        assertThat(mail.lines(lot)).containsExactly("BID_PLACED A 20.00", "BID_PLACED B 15.00");
    }

    @Test
    default void aHandlerThatIgnoresItsInterruptHoldsUpNoBidAndCanBeSkipped(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Lot other = room.create(proxy("10"));
        CompletableFuture<Boolean> unblock = new CompletableFuture<>();
        Inbox mail = new Inbox(event -> {
            if (event.auction().equals(lot.id()) && event.sequence() == 30) {
                unblock.join();
            }
        });
        room.house().events().subscribe("mail", SubscriberOptions.defaults().withHandlerTimeout(ofMillis(100)), mail);
        try {
            lot.accept("A 20");
            eventually("the event is stuck", () -> !stuck(room).isEmpty());
            lot.after("B 15", "C 17");
            other.accept("A 20");
            eventually(
                    "the other auction's event is handled",
                    () -> !mail.of(other).isEmpty());
            assertThat(mail.of(lot)).isEmpty();

            assertThat(room.house().events().skip("mail", stuck(room).get(0))).isTrue();
            drain(room.house());

            assertThat(mail.lines(lot)).containsExactly("BID_PLACED B 15.00", "BID_PLACED C 17.00");
        } finally {
            unblock.complete(true);
        }
    }

    @Test
    default void anotherHouseTakesOverFromOneThatFallsSilentInMidDelivery(@OwnClock Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 50", "B 20", "C 30");
        Faults faults = new Faults(room);
        AuctionHouse doomed = room.open(faults.builder());
        CompletableFuture<Boolean> silent = new CompletableFuture<>();
        CompletableFuture<Boolean> revived = new CompletableFuture<>();
        Inbox first = new Inbox(event -> {
            if (event.sequence() == 40) {
                faults.setReachable(false);
                silent.complete(true);
                answerTo(revived);
            }
        });
        doomed.events()
                .subscribe(
                        "mail", SubscriberOptions.defaults().fromTheBeginning().withLease(ofSeconds(1)), first);
        answerTo(silent);

        Inbox second = Inbox.in(room, "mail");
        lot.accept("D 40");
        eventually("the lease is taken over", () -> second.lines(lot).contains("BID_PLACED D 40.00"));
        revived.complete(true);
        eventually("the old handler has returned", () -> first.of(lot).size() >= 4);
        faults.setReachable(true);
        drain(doomed);

        List<Event> all = Inbox.wholeStory(room, lot);
        assertThat(first.of(lot))
                .as("nothing is begun once the lease has run out")
                .isEqualTo(all.subList(0, 4));
        assertThat(second.of(lot))
                .hasSizeGreaterThanOrEqualTo(3)
                .isEqualTo(all.subList(6 - second.of(lot).size(), 6));
    }

    /** Throws an error rather than an exception, since even that must not end the subscriber. */
    private static Inbox failingOnOutbid(Saleroom room, AtomicBoolean broken) {
        Inbox inbox = new Inbox(event -> {
            if (event instanceof Event.Outbid && broken.get()) {
                throw new AssertionError("The mail server is down");
            }
        });
        room.house().events().subscribe("mail", inbox);
        return inbox;
    }

    private static List<StuckEvent> stuck(Saleroom room) {
        return allPages(1, paging -> room.house().events().stuck("mail", paging));
    }
}
