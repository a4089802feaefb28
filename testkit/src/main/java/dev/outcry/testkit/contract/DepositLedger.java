package dev.outcry.testkit.contract;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ActionResult;
import dev.outcry.PaymentReference;
import dev.outcry.UserId;
import dev.outcry.events.Event;
import dev.outcry.house.AuctionHouse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A host's books: the deposits that it recorded, and what its subscriber was told to do with them. Thread-safe. */
final class DepositLedger {
    private final AuctionHouse house;
    private final Set<String> paid = ConcurrentHashMap.newKeySet();

    /** By auction and sequence number, since an event may be delivered twice. */
    private final Map<List<Object>, Event> events = new ConcurrentHashMap<>();

    DepositLedger(AuctionHouse house) {
        this.house = house;
        house.events().subscribe("payments", event -> events.put(List.of(event.auction(), event.sequence()), event));
    }

    ActionResult pay(Lot lot, UserId bidder, String reference) {
        ActionResult result = house.bidders().recordDeposit(lot.id(), bidder, PaymentReference.of(reference));
        if (result instanceof ActionResult.Done) {
            paid.add(reference);
        }
        return result;
    }

    Set<String> paid() {
        return paid;
    }

    List<String> applied() {
        return payments(Event.DepositApplied.class, Event.DepositApplied::payment);
    }

    List<String> refunded() {
        return payments(Event.DepositRefunded.class, Event.DepositRefunded::payment);
    }

    private <E extends Event> List<String> payments(Class<E> type, Function<E, Optional<PaymentReference>> payment) {
        assertThat(house.events().drain(ofMinutes(1)))
                .as("all events delivered")
                .isTrue();
        return events.values().stream()
                .filter(type::isInstance)
                .map(event -> payment.apply(type.cast(event)).orElseThrow().value())
                .toList();
    }
}
