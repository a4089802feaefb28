package dev.outcry.events;

/** A running subscriber or watch in this process. Closing the house closes it too. Thread-safe. */
public interface Subscription extends AutoCloseable {
    /**
     * Stops the calls, without waiting for one that is under way. A durable subscriber's events go on being recorded,
     * until it is removed.
     */
    @Override
    void close();
}
