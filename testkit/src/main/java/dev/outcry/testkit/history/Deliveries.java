package dev.outcry.testkit.history;

import dev.outcry.events.Chronicle;
import dev.outcry.events.Event;
import dev.outcry.events.EventType;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares what one subscriber saw of one auction with the events of its log. Repeats are allowed. */
final class Deliveries {
    private Deliveries() {}

    /** Returns how many events the log holds. */
    static int check(StoredAuction auction, List<Sighting> sightings, Violation.Sink sink) {
        Map<Long, EventType> stored = new Chronicle(auction.head(), auction.log(), 0)
                .forOperator(auction::standing).stream().collect(Collectors.toMap(Event::sequence, Event::type));
        Set<Long> unseen = new HashSet<>(stored.keySet());
        long furthest = 0;
        for (Sighting sighting : sightings.stream()
                .sorted(Comparator.comparingLong(Sighting::seenAt))
                .toList()) {
            if (stored.get(sighting.sequence()) != sighting.type()) {
                sink.report(
                        Violation.Kind.PHANTOM_EVENT,
                        "the log has no " + sighting.type() + " at " + sighting.sequence());
            } else if (unseen.remove(sighting.sequence())) {
                if (sighting.sequence() < furthest) {
                    sink.report(
                            Violation.Kind.EVENT_OUT_OF_ORDER, sighting.sequence() + " first came after " + furthest);
                }
                furthest = Math.max(furthest, sighting.sequence());
            }
        }
        if (!unseen.isEmpty()) {
            sink.report(
                    Violation.Kind.LOST_EVENT, unseen.size() + " never came, from " + Collections.min(unseen) + " on");
        }
        return stored.size();
    }
}
