package dev.outcry;

import dev.outcry.check.Checks;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;

/** The ways in which terms can contradict each other. */
final class TermsChecks {
    private TermsChecks() {}

    static void sealed(Optional<SoftClose> softClose, Optional<BuyNow> buyNow) {
        Checks.require(softClose.isEmpty(), "softClose would give away sealed bids");
        Checks.require(buyNow.isEmpty(), "buyNow would give away sealed bids");
    }

    static void clock(
            Optional<Money> reserve,
            Optional<BuyNow> buyNow,
            Optional<SoftClose> softClose,
            Optional<Duration> retractionCutoff) {
        Checks.require(reserve.isEmpty(), "a clock takes no reserve: it stops at its floor or ceiling");
        Checks.require(buyNow.isEmpty(), "a clock takes no buyNow: every take buys");
        Checks.require(softClose.isEmpty(), "a clock takes no softClose: no take can be answered");
        Checks.require(
                retractionCutoff.isEmpty(), "a clock takes no retractionCutoff: a taker could wait for a better price");
    }

    static void rankOnly(Direction direction, Optional<BuyNow> buyNow, boolean buyerAwards, Optional<Money> reserve) {
        Checks.require(direction == Direction.REVERSE, "a rank-only auction is a reverse auction");
        Checks.require(buyNow.isEmpty(), "buyNow would give away a rank-only price");
        Checks.require(
                !buyerAwards || reserve.isEmpty(), "buyerAwards takes no reserve: the buyer may decline every bid");
    }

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
            Checks.require(direction == Direction.REVERSE, "floor is for reverse auctions and falling clocks");
            Checks.require(lowest.compareTo(start) <= 0, "floor must not be above the start price");
            Checks.require(lowest.compareTo(reserve.orElse(start)) <= 0, "floor must not be above the reserve");
            Checks.require(lowest.compareTo(buyNow.orElse(start)) <= 0, "floor must not be above buyNow");
        });
    }

    static void clockPrices(
            Direction direction,
            Money start,
            Optional<ClockStep> step,
            Optional<Money> floor,
            Optional<Money> ceiling) {
        Checks.require(step.isPresent(), "a clock needs a clockStep");
        sameCurrency("the clock's step", step.orElseThrow().amount(), start);
        if (direction == Direction.ASCENDING) {
            Checks.require(ceiling.isEmpty(), "ceiling is for a reverse clock: this one falls to its floor");
            sameCurrency("floor", floor.orElse(start), start);
            Checks.require(floor.orElse(start).compareTo(start) <= 0, "floor must not be above the start price");
        } else {
            Checks.require(
                    floor.isEmpty() && ceiling.isPresent(),
                    "a reverse clock rises, so it needs a ceiling and takes no floor");
            sameCurrency("ceiling", ceiling.orElseThrow(), start);
            Checks.require(ceiling.orElseThrow().compareTo(start) >= 0, "ceiling must not be below the start price");
        }
    }

    /** The dearest price that the terms name bounds what a clock or a uniform price can ask, so no sum overflows. */
    static void quantity(Format format, int quantity, boolean uniformPrice, Money dearest) {
        Checks.within("quantity", quantity, 1, Terms.MAX_QUANTITY);
        Checks.require(
                quantity == 1 || (format != Format.PROXY && format != Format.RANK_ONLY),
                "a quantity above 1 is for standard, sealed and clock auctions");
        Checks.require(
                !uniformPrice || (quantity > 1 && format != Format.CLOCK),
                "uniformPrice is for standard and sealed auctions of several units");
        dearest.requireRoomFor(quantity, "quantity times the start price, or the ceiling,");
    }

    static void singleUnit(int quantity, Optional<BuyNow> buyNow, SealedPrice sealedPrice) {
        Checks.require(quantity == 1 || buyNow.isEmpty(), "buyNow is for a single unit");
        Checks.require(
                quantity == 1 || sealedPrice == SealedPrice.FIRST,
                "secondPrice is for a single unit: use uniformPrice");
    }

    static void onlyFor(Format owner, Format format, String term, boolean isSet) {
        if (isSet && format != owner) {
            throw new IllegalArgumentException(
                    term + " is for " + owner.name().toLowerCase(Locale.ROOT).replace('_', '-') + " auctions");
        }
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
