package dev.outcry.spi;

import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import java.time.Instant;
import java.util.List;

/**
 * The answer to a {@link ReadSet}. What does not exist is left out. Rows come in any order, and one that was asked for
 * in two ways may come twice.
 *
 * @param now the store's clock, in whole microseconds
 */
public record Snapshot(
        Instant now,
        List<StoredHead> heads,
        List<Standing> standings,
        List<LogEntry> entries,
        List<Restriction> restrictions,
        List<Holding> holdings,
        List<Subscriber> subscribers) {}
