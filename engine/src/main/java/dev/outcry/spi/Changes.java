package dev.outcry.spi;

import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import java.util.List;

/**
 * All that one commit writes. Every standing, entry and delivery belongs to one of the heads.
 *
 * @param heads in id order, each at its new version: one more than was read, or 1 for a new auction
 * @param standings to insert or replace
 * @param entries to append, in order within each auction
 * @param limits those that the decisions relied on, each at its new version
 * @param deliveries to insert; where one exists, only its last sequence number is replaced
 */
public record Changes(
        List<StoredHead> heads,
        List<Standing> standings,
        List<LogEntry> entries,
        List<Restriction.Limit> limits,
        List<Delivery> deliveries) {}
