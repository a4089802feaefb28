package dev.outcry.testkit.history;

import java.util.EnumMap;
import java.util.Map;
import java.util.Random;

/** Decides from a seed at which of its chances each mishap strikes. Thread-safe. */
final class Dice {
    private final Map<Mishap, Random> streams = new EnumMap<>(Mishap.class);
    private final Map<Mishap, Integer> struck = new EnumMap<>(Mishap.class);
    private boolean healed;

    Dice(long seed) {
        Random seeds = new Random(seed);
        for (Mishap mishap : Mishap.values()) {
            streams.put(mishap, new Random(seeds.nextLong()));
        }
    }

    synchronized boolean strikes(Mishap mishap) {
        boolean strikes = !healed && streams.get(mishap).nextInt(mishap.oneIn) == 0;
        if (strikes) {
            struck.merge(mishap, 1, Integer::sum);
        }
        return strikes;
    }

    /** Ends all mishaps, and returns how often each struck. */
    synchronized Map<Mishap, Integer> heal() {
        healed = true;
        return struck;
    }
}
