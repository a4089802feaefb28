package dev.outcry.testkit.history;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a {@link HistoryChecker} found, and how much it had to go on.
 *
 * @param violations empty if every promise held
 * @param answers how often callers heard each kind of answer
 * @param storedBids the bids in the logs
 * @param events the events in the logs
 * @param sightings the events that the subscriber got, repeats included
 */
public record Verdict(
        List<Violation> violations,
        Map<String, Long> answers,
        long auctions,
        long storedBids,
        long events,
        long sightings) {

    public Verdict {
        violations = List.copyOf(violations);
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
    }

    public Set<Violation.Kind> kinds() {
        return violations.stream().map(Violation::kind).collect(Collectors.toSet());
    }
}
