package dev.outcry.spi;

/**
 * A durable subscription.
 *
 * @param id never used again, even under the same name
 * @param backfilled whether every auction that existed when it was added has been enrolled
 */
public record Subscriber(long id, String name, boolean fromBeginning, boolean backfilled) {}
