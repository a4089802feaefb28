package dev.outcry.fraud;

import dev.outcry.check.Checks;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Signals with their points. It identifies nobody and no auction.
 *
 * @param points in the order in which {@link Signal} declares them
 */
public record Score(Map<Signal, Integer> points) {
    public Score {
        points = Collections.unmodifiableMap(new TreeMap<>(Checks.present("points", points)));
    }

    public Set<Signal> signals() {
        return points.keySet();
    }

    public int total() {
        return points.values().stream().mapToInt(Integer::intValue).sum();
    }

    boolean covers(Score other) {
        return signals().containsAll(other.signals());
    }

    Score and(Score later) {
        Map<Signal, Integer> both = new HashMap<>(points);
        both.putAll(later.points);
        return new Score(both);
    }
}
