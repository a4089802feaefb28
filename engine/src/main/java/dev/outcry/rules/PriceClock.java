package dev.outcry.rules;

import dev.outcry.ClockStep;
import dev.outcry.PriceMove;
import java.time.Instant;
import java.util.Optional;

/** A clock's price, which follows from the round's running time alone. A pause stops it, and moving the end does not. */
record PriceClock(Head head, ClockStep step) {
    static Optional<PriceClock> of(Head head) {
        Optional<ClockStep> step = head.terms().clockStep();
        return step.isPresent() ? Optional.of(new PriceClock(head, step.get())) : Optional.empty();
    }

    long priceAt(Instant now) {
        return priceAfter(ticksBy(now));
    }

    /** Returns the next move, unless the clock is paused, has reached its limit, or ends first. */
    Optional<PriceMove> nextMove(Instant now) {
        long ticks = ticksBy(now);
        long next = priceAfter(ticks + 1);
        Instant at = now.minus(head.round().runningTime(now))
                .plusNanos((ticks + 1) * step.interval().toNanos());
        boolean moves = head.round().pausedAt().isEmpty()
                && next != priceAfter(ticks)
                && at.isBefore(head.board().endsAt());
        return moves ? Optional.of(new PriceMove(at, head.money(next))) : Optional.empty();
    }

    private long ticksBy(Instant now) {
        return Math.max(0, head.round().runningTime(now).toNanos())
                / step.interval().toNanos();
    }

    private long priceAfter(long ticks) {
        Ladder ladder = new Ladder(head.terms());
        long amount = step.amount().minorUnits();
        // Compared in steps, since the ticks times the amount can pass a long.
        long wholeSteps = Math.abs(ladder.start() - ladder.bottom()) / amount;
        return ticks > wholeSteps ? ladder.bottom() : ladder.improve(ladder.start(), -ticks * amount);
    }
}
