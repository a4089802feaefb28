package dev.outcry;

import dev.outcry.check.Checks;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * When an unsold lot goes into a new round by itself. The round runs as long as the first was planned to.
 *
 * @param on the outcomes that lead to a relist
 * @param times the most rounds after the first
 * @param delay the pause between rounds
 * @param startPriceCut taken off the start price each time; in a reverse auction, added to it
 * @param reserveCut the same for the reserve
 */
public record Relist(Set<Outcome> on, int times, Duration delay, Percent startPriceCut, Percent reserveCut) {
    public Relist {
        Checks.require(!Checks.present("outcomes", on).isEmpty(), "a relist rule needs at least one outcome");
        Checks.require(
                on.stream().noneMatch(outcome -> outcome == Outcome.SOLD || outcome == Outcome.CANCELLED),
                "a sold or cancelled lot is not relisted by rule");
        Checks.require(!on.contains(Outcome.AWAITING_AWARD), "a lot that awaits its award is not relisted");
        on = Collections.unmodifiableSet(EnumSet.copyOf(on));
        Checks.require(times > 0, "relist times must be positive");
        delay = Checks.span("relist delay", delay);
        Checks.present("startPriceCut", startPriceCut);
        Checks.present("reserveCut", reserveCut);
    }

    /** Relists at once and at the same prices, after a round with no bids or a missed reserve. */
    public static Relist upTo(int times) {
        Percent none = Percent.of(0);
        return new Relist(Set.of(Outcome.NO_BIDS, Outcome.RESERVE_NOT_MET), times, Duration.ZERO, none, none);
    }

    public Relist when(Outcome... outcomes) {
        return new Relist(Set.copyOf(Arrays.asList(outcomes)), times, delay, startPriceCut, reserveCut);
    }

    public Relist after(Duration pause) {
        return new Relist(on, times, pause, startPriceCut, reserveCut);
    }

    public Relist cutting(Percent startPrice, Percent reserve) {
        return new Relist(on, times, delay, startPrice, reserve);
    }
}
