package dev.outcry.rules;

import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.user;
import static dev.outcry.rules.Move.cents;
import static dev.outcry.rules.Move.evenly;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import dev.outcry.BuyNow;
import dev.outcry.Direction;
import dev.outcry.Format;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.OwnRaise;
import dev.outcry.Percent;
import dev.outcry.Relist;
import dev.outcry.SealedPrice;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import java.util.Optional;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Terms of every kind, with prices small enough for a few bids to cross tiers, meet reserves and reach floors. */
final class RandomTerms {
    private RandomTerms() {}

    static Arbitrary<Terms> of(Format... formats) {
        return Combinators.combine(
                        Arbitraries.of(formats),
                        Arbitraries.of(Direction.class),
                        evenly(1, 600),
                        increments(),
                        evenly(-20, 200).optional(0.5),
                        evenly(1, 600).optional(0.5),
                        Arbitraries.of(OwnRaise.class),
                        Arbitraries.of(SealedPrice.class))
                .as((format, direction, start, increments, reserveGap, floor, ownRaise, sealedPrice) -> {
                    Terms.Builder terms =
                            builder(format, start).increments(increments).ownRaise(ownRaise);
                    Optional<Integer> reserve = reserveGap.map(
                            gap -> Math.max(1, direction == Direction.ASCENDING ? start + gap : start - gap));
                    reserve.map(Move::cents).ifPresent(terms::reserve);
                    if (direction == Direction.REVERSE) {
                        terms.reverse();
                        floor.filter(lowest -> lowest <= Math.min(start, reserve.orElse(start)))
                                .map(Move::cents)
                                .ifPresent(terms::floor);
                    }
                    return (format == Format.SEALED && sealedPrice == SealedPrice.SECOND ? terms.secondPrice() : terms)
                            .build();
                });
    }

    /** Returns open and sealed lots of several units, at either kind of price. */
    static Arbitrary<Terms> ofSeveralUnits(Format... formats) {
        return Combinators.combine(of(formats), evenly(2, 9), Arbitraries.of(false, true))
                .filter((plain, quantity, uniform) -> plain.sealedPrice() == SealedPrice.FIRST)
                .as((plain, quantity, uniform) -> {
                    Terms.Builder terms = plain.toBuilder().quantity(quantity);
                    return (uniform ? terms.uniformPrice() : terms).build();
                });
    }

    static Arbitrary<Terms> clocks() {
        return Combinators.combine(
                        evenly(1, 600),
                        evenly(1, 40),
                        evenly(1, 400),
                        evenly(0, 500),
                        evenly(1, 30),
                        Arbitraries.of(Direction.class))
                .as((start, step, seconds, range, quantity, direction) -> {
                    Terms.Builder terms = Terms.clock(cents(start), cents(step), ofSeconds(seconds))
                            .quantity(quantity)
                            .runsFor(LENGTH);
                    return (direction == Direction.REVERSE
                                    ? terms.reverse().ceiling(cents(start + range))
                                    : terms.floor(cents(Math.max(1, start - range))))
                            .build();
                });
    }

    static Arbitrary<Terms> rankOnly() {
        return Combinators.combine(evenly(300, 900), increments(), evenly(1, 300), evenly(0, 2))
                .as((start, increments, floor, award) -> {
                    Terms.Builder terms = builder(Format.RANK_ONLY, start)
                            .increments(increments)
                            .floor(cents(floor));
                    return (award == 0 ? terms : award == 1 ? terms.buyerAwards() : terms.reserve(cents(300))).build();
                });
    }

    /** Returns the formats that show no leader. */
    static Arbitrary<Terms> leaderless() {
        return Arbitraries.oneOf(ofSeveralUnits(Format.STANDARD), ofSeveralUnits(Format.SEALED), clocks(), rankOnly());
    }

    /** Adds any mix of the terms that govern an auction's life and not its price. */
    static Arbitrary<Terms> withEveryOption() {
        return Combinators.combine(
                        Arbitraries.oneOf(of(Format.STANDARD, Format.PROXY, Format.SEALED), leaderless()),
                        Arbitraries.of(false, true).list().ofSize(9))
                .as((plain, on) -> {
                    boolean open = plain.format() != Format.SEALED && plain.format() != Format.CLOCK;
                    Terms.Builder terms = plain.toBuilder().seller(user("sam"));
                    if (plain.format() != Format.CLOCK) {
                        terms.retractionCutoff(ofSeconds(60));
                    }
                    if (on.get(0) && open) {
                        terms.softClose(SoftClose.addingToEnd(ofMinutes(30), ofSeconds(90))
                                .atMost(3));
                    }
                    if (on.get(1) && open && plain.quantity() == 1 && plain.format() != Format.RANK_ONLY) {
                        terms.buyNow(
                                cents(
                                        plain.direction() == Direction.ASCENDING
                                                ? 900
                                                : plain.floor()
                                                        .map(Money::minorUnits)
                                                        .orElse(1L)),
                                BuyNow.Until.PRICE_REACHED);
                    }
                    if (on.get(2)) {
                        terms.relist(Relist.upTo(2)
                                .when(Outcome.NO_BIDS, Outcome.RESERVE_NOT_MET, Outcome.SALE_VOIDED, Outcome.DECLINED)
                                .after(ofSeconds(on.get(3) ? 0 : 900))
                                .cutting(Percent.of(10), Percent.of(30)));
                    }
                    if (on.get(4)) {
                        terms.deposit(cents(5));
                    }
                    if (on.get(5) && on.get(6)) {
                        terms.invitationOnly();
                    }
                    if (on.get(7) && on.get(8)) {
                        terms.startsAt(START.plusSeconds(60)).endingSoon(ofMinutes(10));
                    }
                    return (plain.format() == Format.PROXY ? terms.maximumMayBeLowered() : terms).build();
                });
    }

    static Terms.Builder builder(Format format, long start) {
        Terms.Builder terms = switch (format) {
            case STANDARD -> Terms.standard(cents(start));
            case PROXY -> Terms.proxy(cents(start));
            case SEALED -> Terms.sealed(cents(start));
            case CLOCK -> Terms.clock(cents(start), cents(7), ofSeconds(45));
            case RANK_ONLY -> Terms.rankOnly(cents(start));
        };
        return terms.runsFor(LENGTH);
    }

    private static Arbitrary<Increments> increments() {
        Arbitrary<Increments> tiered = Arbitraries.maps(evenly(1, 900), evenly(1, 60))
                .ofMinSize(2)
                .ofMaxSize(8)
                .map(steps -> Increments.tiered(new TreeMap<>(steps)
                        .entrySet().stream()
                                .map(tier -> new Increments.Tier(cents(tier.getKey()), cents(tier.getValue())))
                                .toArray(Increments.Tier[]::new)));
        return Arbitraries.oneOf(
                evenly(1, 40).map(step -> Increments.fixed(cents(step))),
                evenly(1, 1_200).map(share -> new Increments.Proportional(new Percent(share))),
                Arbitraries.just(Increments.ebayUs()),
                tiered);
    }
}
