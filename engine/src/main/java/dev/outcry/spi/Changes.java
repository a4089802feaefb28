package dev.outcry.spi;

import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that one commit writes. Every standing, entry and delivery belongs to one of the heads.
 *
 * @param heads in id order, each at its new version: one more than was read, or 1 for a new auction
 * @param standings to insert or replace
 * @param entries to append, in order within each auction
 * @param limits those that the decisions relied on, each at its new version
 * @param deliveries to insert; where one exists, only its last sequence number is replaced
 * @param premises what must hold as well, where the batch was decided without a read
 */
public record Changes(
        List<StoredHead> heads,
        List<Standing> standings,
        List<LogEntry> entries,
        List<Restriction.Limit> limits,
        List<Delivery> deliveries,
        Optional<Premises> premises) {
    /** Returns changes whose lists are yet to be filled. */
    public static Changes empty() {
        return new Changes(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                Optional.empty());
    }

    public Changes restingOn(Premises presumed) {
        return new Changes(heads, standings, entries, limits, deliveries, Optional.of(presumed));
    }
}
