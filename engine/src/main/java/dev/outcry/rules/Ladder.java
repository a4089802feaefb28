package dev.outcry.rules;

import dev.outcry.Direction;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.ReserveState;
import dev.outcry.Terms;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The prices of one auction, in its direction. Every other rule says "better", and only this one knows which way. */
record Ladder(Terms terms) {
    boolean beats(long amount, long other) {
        return terms.direction().beats(amount, other);
    }

    boolean reaches(long amount, long other) {
        return terms.direction().reaches(amount, other);
    }

    long better(long one, long other) {
        return beats(one, other) ? one : other;
    }

    long worse(long one, long other) {
        return beats(one, other) ? other : one;
    }

    long start() {
        return terms.startPrice().minorUnits();
    }

    /** Returns the best amount there is: the floor, or the largest that {@link Money} holds. */
    long top() {
        return isAscending()
                ? Money.MAX_MINOR_UNITS
                : terms.floor().map(Money::minorUnits).orElse(1L);
    }

    /** Returns the worst start price there can be, which is also where a clock stops. */
    long bottom() {
        return isAscending()
                ? terms.floor().map(Money::minorUnits).orElse(1L)
                : terms.ceiling().map(Money::minorUnits).orElse(Money.MAX_MINOR_UNITS / terms.quantity());
    }

    /** Moves an amount the better way, or the worse way if the distance is negative. */
    long improve(long amount, long distance) {
        return isAscending() ? amount + distance : amount - distance;
    }

    /**
     * Returns one step on from a price, stopping at the top. The step never goes further than one from a better price
     * would, or a better rival bid could give a worse price.
     */
    long stepFrom(long price) {
        long next = plainStepFrom(price);
        if (terms.increments() instanceof Increments.Tiered tiered) {
            for (Increments.Tier tier : tiered.tiers()) {
                long bound = tier.from().minorUnits();
                long firstAcross = isAscending() ? bound : bound - 1;
                if (beats(firstAcross, price) && beats(next, firstAcross)) {
                    next = worse(next, plainStepFrom(firstAcross));
                }
            }
        }
        return worse(next, top());
    }

    /** Returns the least that improves on a price by a step, unless the price is at the top. */
    OptionalLong nextAfter(long price) {
        return price == top() ? OptionalLong.empty() : OptionalLong.of(stepFrom(price));
    }

    /** Returns whether there is a least valid amount, and this one reaches it. */
    boolean clears(long amount, OptionalLong least) {
        return least.isPresent() && reaches(amount, least.getAsLong());
    }

    /** Returns the worst price at which anything is sold: the start price, or a reserve that is better. */
    long leastSalePrice() {
        return better(start(), terms.reserve().orElse(terms.startPrice()).minorUnits());
    }

    Reason shortfall() {
        return isAscending() ? Reason.TOO_LOW : Reason.TOO_HIGH;
    }

    boolean meetsReserve(long amount) {
        return terms.reserve().isEmpty()
                || reaches(amount, terms.reserve().get().minorUnits());
    }

    ReserveState reserveState(Optional<Lead> lead) {
        if (terms.reserve().isEmpty()) {
            return ReserveState.NONE;
        }
        return lead.isPresent() && meetsReserve(lead.get().price()) ? ReserveState.MET : ReserveState.NOT_MET;
    }

    /** Returns the standings that have a stake in a round: best first, and the earlier first on a tie. */
    List<Standing> rank(List<Standing> standings, int round) {
        Comparator<Standing.Stake> order = Comparator.<Standing.Stake>comparingLong(
                        stake -> improve(0, -stake.amount()))
                .thenComparingLong(Standing.Stake::entry);
        return standings.stream()
                .filter(standing -> standing.stakeIn(round).isPresent())
                .sorted(Comparator.comparing(standing -> standing.stake().orElseThrow(), order))
                .toList();
    }

    private long plainStepFrom(long price) {
        return improve(price, terms.increments().stepAt(price));
    }

    private boolean isAscending() {
        return terms.direction() == Direction.ASCENDING;
    }
}
