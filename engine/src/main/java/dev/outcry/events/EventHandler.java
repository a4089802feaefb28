package dev.outcry.events;

/**
 * A durable subscriber's code. It gets each event at least once, and one auction's events one at a time and in order.
 * Different auctions' events come on different threads at once.
 */
@FunctionalInterface
public interface EventHandler {
    /** Handles one event. If it throws, the event comes again after a back-off, and that auction's later events wait. */
    void handle(Event event) throws Exception;
}
