package dev.outcry.events;

import dev.outcry.AuctionId;
import java.time.Instant;

/**
 * An event that a subscriber has failed on. It holds back that auction's later events, for that subscriber alone.
 *
 * @param error the class of the last exception; the exception itself is in the log of the process that caught it
 * @param retryAt when it comes again, unless a handler is still stuck in it
 */
public record StuckEvent(AuctionId auction, long sequence, int failures, String error, Instant retryAt) {}
