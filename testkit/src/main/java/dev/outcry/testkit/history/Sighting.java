package dev.outcry.testkit.history;

import dev.outcry.AuctionId;
import dev.outcry.events.Event;
import dev.outcry.events.EventType;

/**
 * One event, as a durable subscriber's handler got it.
 *
 * @param seenAt a moment inside the handler, on the clock of {@link Call#sentAt}
 */
public record Sighting(AuctionId auction, long sequence, EventType type, long seenAt) {

    public static Sighting of(Event event, long seenAt) {
        return new Sighting(event.auction(), event.sequence(), event.type(), seenAt);
    }
}
