package dev.outcry.benchmarks;

import java.time.Duration;

/** How long a load runs unmeasured, and then measured. */
record Timing(Duration warmUp, Duration measured) {
    Duration total() {
        return warmUp.plus(measured);
    }
}
