package dev.outcry;

import dev.outcry.check.Checks;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The ways in which terms can contradict each other. */
final class TermsChecks {
    private TermsChecks() {}

    static void prices(
            Direction direction, Money start, Optional<Money> reserve, Optional<Money> floor, Optional<Money> buyNow) {
        reserve.ifPresent(price -> sameCurrency("reserve", price, start));
        buyNow.ifPresent(price -> {
            sameCurrency("buyNow", price, start);
            Checks.require(
                    direction.reaches(price.minorUnits(), start.minorUnits()), "buyNow must reach the start price");
            Checks.require(
                    direction.reaches(price.minorUnits(), reserve.orElse(start).minorUnits()),
                    "buyNow must reach the reserve");
        });
        floor.ifPresent(lowest -> {
            sameCurrency("floor", lowest, start);
            Checks.require(direction == Direction.REVERSE, "floor is for reverse auctions");
            Checks.require(lowest.compareTo(start) <= 0, "floor must not be above the start price");
            Checks.require(lowest.compareTo(reserve.orElse(start)) <= 0, "floor must not be above the reserve");
            Checks.require(lowest.compareTo(buyNow.orElse(start)) <= 0, "floor must not be above buyNow");
        });
    }

    static void currency(Money start, Increments increments, Optional<Money> deposit) {
        deposit.ifPresent(amount -> sameCurrency("deposit", amount, start));
        if (increments instanceof Increments.Tiered tiered) {
            sameCurrency("increments", tiered.tiers().get(0).step(), start);
        }
    }

    static void schedule(Optional<Instant> startsAt, Optional<Instant> endsAt, Optional<Duration> runsFor) {
        Checks.require(endsAt.isPresent() != runsFor.isPresent(), "terms need an end: set runsFor or endsAt");
        if (startsAt.isPresent() && endsAt.isPresent()) {
            Checks.require(endsAt.get().isAfter(startsAt.get()), "endsAt must be after startsAt");
        }
    }

    private static void sameCurrency(String field, Money amount, Money start) {
        if (!amount.currency().equals(start.currency())) {
            throw new IllegalArgumentException(
                    field + " is in " + amount.currency() + ", but the start price is in " + start.currency());
        }
    }
}
