package dev.outcry.fraud;

import dev.outcry.check.Checks;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What each signal is worth, and the total at which a bidder is flagged. Immutable.
 *
 * @param points from 0 to 1,000 each; a signal that is left out, or worth 0, is ignored
 */
public record Weights(Map<Signal, Integer> points, int threshold) {
    public Weights {
        Checks.present("points", points).values().forEach(value -> Checks.within("points", value, 0, 1_000));
        Checks.within("threshold", threshold, 1, 10_000);
        points = Map.copyOf(points);
    }

    /** Returns weights under which only the seller's network is enough on its own. */
    public static Weights defaults() {
        return new Weights(
                Arrays.stream(Signal.values()).collect(Collectors.toMap(signal -> signal, Signal::defaultPoints)), 50);
    }

    public Weights with(Signal signal, int worth) {
        Map<Signal, Integer> changed = new HashMap<>(points);
        changed.put(Checks.present("signal", signal), worth);
        return new Weights(changed, threshold);
    }

    public Weights flaggingAt(int total) {
        return new Weights(points, total);
    }

    public int of(Signal signal) {
        return points.getOrDefault(signal, 0);
    }

    /** The scoring function. */
    public Score score(Set<Signal> signals) {
        return new Score(signals.stream()
                .filter(signal -> of(signal) > 0)
                .collect(Collectors.toMap(signal -> signal, this::of)));
    }

    public boolean flags(Score score) {
        return score.total() >= threshold;
    }
}
