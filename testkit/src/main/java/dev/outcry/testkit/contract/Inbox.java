package dev.outcry.testkit.contract;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.PaymentReference;
import dev.outcry.events.Event;
import dev.outcry.events.EventHandler;
import dev.outcry.events.Party;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Events;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A durable subscriber that keeps the events that it has handled. Thread-safe. */
final class Inbox implements EventHandler {
    private final Queue<Event> handled = new ConcurrentLinkedQueue<>();
    private final EventHandler work;

    Inbox() {
        this(event -> {});
    }

    /** Makes an inbox that keeps an event only once some work on it has succeeded. */
    Inbox(EventHandler work) {
        this.work = work;
    }

    /** Subscribes a new inbox in the room's main house, from now. */
    static Inbox in(Saleroom room, String name) {
        Inbox inbox = new Inbox();
        room.house().events().subscribe(name, inbox);
        return inbox;
    }

    /** Returns all of an auction's events so far, as a new subscriber from the beginning gets them. */
    static List<Event> wholeStory(Saleroom room, Lot lot) {
        Inbox inbox = new Inbox();
        Events events = room.house().events();
        events.subscribe("whole-story", SubscriberOptions.defaults().fromTheBeginning(), inbox);
        drain(room.house());
        events.removeSubscriber("whole-story");
        return inbox.of(lot);
    }

    static void drain(AuctionHouse house) {
        assertThat(house.events().drain(ofMinutes(1))).as("drained").isTrue();
    }

    @Override
    public void handle(Event event) throws Exception {
        work.handle(event);
        handled.add(event);
    }

    List<Event> of(Lot lot) {
        return handled.stream()
                .filter(event -> event.auction().equals(lot.id()))
                .toList();
    }

    /** Returns each event as its type with its users, amounts and outcome, as in {@code "SOLD A 12.50"}. */
    List<String> lines(Lot lot) {
        return of(lot).stream()
                .map(event -> Stream.concat(
                                Stream.of(event.type().name()),
                                Innards.of(event).stream().skip(1).flatMap(Inbox::words))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static Stream<String> words(Object part) {
        if (part instanceof Optional<?> optional) {
            return optional.stream().flatMap(Inbox::words);
        }
        if (part instanceof Party party) {
            return Stream.of(party.user().value());
        }
        if (part instanceof Money money) {
            return Stream.of(money.toDecimal().toPlainString());
        }
        if (part instanceof PaymentReference payment) {
            return Stream.of(payment.value());
        }
        return part instanceof Outcome outcome ? Stream.of(outcome.name()) : Stream.empty();
    }
}
