package dev.outcry;

import dev.outcry.check.Checks;
import java.time.Duration;

/** How a clock's price moves: by an amount after each whole interval of running time. */
public record ClockStep(Money amount, Duration interval) {
    public ClockStep {
        Checks.present("step", amount);
        interval = Checks.positiveSpan("interval", interval);
    }
}
