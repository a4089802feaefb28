package dev.outcry.jdbc.store;

import dev.outcry.BuyNow;
import dev.outcry.ClockStep;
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
import dev.outcry.UserId;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Currency;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Terms as one line of {@code name=value} pairs, without the seller. Amounts are in minor units, and lengths of time
 * and instants in ISO 8601. A term that is absent is left out, so that a later version can add one.
 */
final class TermsText {
    private TermsText() {}

    static String write(Terms terms) {
        StringJoiner line = new StringJoiner(" ");
        BiConsumer<String, Optional<?>> put = (name, value) -> value.ifPresent(some -> line.add(name + "=" + some));
        line.add("format=" + terms.format())
                .add("direction=" + terms.direction())
                .add("currency=" + terms.currency());
        line.add("start=" + terms.startPrice().minorUnits()).add(write(terms.increments()));
        line.add("ownRaise=" + terms.ownRaise()).add("sealedPrice=" + terms.sealedPrice());
        put.accept("reserve", terms.reserve().map(Money::minorUnits));
        put.accept("floor", terms.floor().map(Money::minorUnits));
        put.accept("buyNow", terms.buyNow().map(offer -> offer.price().minorUnits() + "," + offer.until()));
        put.accept("startsAt", terms.startsAt());
        put.accept("endsAt", terms.endsAt());
        put.accept("runsFor", terms.runsFor());
        put.accept("softClose", terms.softClose().map(TermsText::write));
        put.accept("endingSoon", terms.endingSoon());
        put.accept("relist", terms.relist().map(TermsText::write));
        put.accept("retractionCutoff", terms.retractionCutoff());
        put.accept(
                "maximumMayBeLowered", Optional.of(terms.maximumMayBeLowered()).filter(set -> set));
        put.accept("deposit", terms.deposit().map(Money::minorUnits));
        put.accept("invitationOnly", Optional.of(terms.invitationOnly()).filter(set -> set));
        put.accept("quantity", Optional.of(terms.quantity()).filter(units -> units > 1));
        put.accept("uniformPrice", Optional.of(terms.uniformPrice()).filter(set -> set));
        put.accept("clockStep", terms.clockStep().map(step -> step.amount().minorUnits() + "," + step.interval()));
        put.accept("ceiling", terms.ceiling().map(Money::minorUnits));
        put.accept("buyerAwards", Optional.of(terms.buyerAwards()).filter(set -> set));
        return line.toString();
    }

    static Terms read(String line, Optional<UserId> seller) {
        Map<String, String> pairs = new HashMap<>();
        for (String pair : line.split(" ", -1)) {
            int equals = pair.indexOf('=');
            pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        Function<String, Optional<String>> get = name -> Optional.ofNullable(pairs.get(name));
        Currency currency = Currency.getInstance(pairs.get("currency"));
        Function<String, Money> money = text -> new Money(Long.parseLong(text), currency);
        return new Terms(
                get.apply("format").map(Format::valueOf).orElseThrow(),
                get.apply("direction").map(Direction::valueOf).orElseThrow(),
                get.apply("start").map(money).orElseThrow(),
                seller,
                get.apply("tiers")
                        .map(tiers -> readTiers(tiers, money))
                        .orElseGet(() -> new Increments.Proportional(
                                percent(get.apply("stepBasisPoints").orElseThrow()))),
                get.apply("reserve").map(money),
                get.apply("floor").map(money),
                get.apply("buyNow")
                        .map(TermsText::parts)
                        .map(parts -> new BuyNow(money.apply(parts[0]), BuyNow.Until.valueOf(parts[1]))),
                get.apply("ownRaise").map(OwnRaise::valueOf).orElseThrow(),
                get.apply("sealedPrice").map(SealedPrice::valueOf).orElseThrow(),
                get.apply("startsAt").map(Instant::parse),
                get.apply("endsAt").map(Instant::parse),
                get.apply("runsFor").map(Duration::parse),
                get.apply("softClose").map(TermsText::parts).map(TermsText::readSoftClose),
                get.apply("endingSoon").map(Duration::parse),
                get.apply("relist").map(TermsText::parts).map(TermsText::readRelist),
                get.apply("retractionCutoff").map(Duration::parse),
                pairs.containsKey("maximumMayBeLowered"),
                get.apply("deposit").map(money),
                pairs.containsKey("invitationOnly"),
                get.apply("quantity").map(Integer::valueOf).orElse(1),
                pairs.containsKey("uniformPrice"),
                get.apply("clockStep")
                        .map(TermsText::parts)
                        .map(parts -> new ClockStep(money.apply(parts[0]), Duration.parse(parts[1]))),
                get.apply("ceiling").map(money),
                pairs.containsKey("buyerAwards"));
    }

    private static String write(Increments increments) {
        if (increments instanceof Increments.Proportional proportional) {
            return "stepBasisPoints=" + proportional.share().basisPoints();
        }
        return ((Increments.Tiered) increments)
                .tiers().stream()
                        .map(tier ->
                                tier.from().minorUnits() + ":" + tier.step().minorUnits())
                        .collect(Collectors.joining(",", "tiers=", ""));
    }

    private static Increments readTiers(String text, Function<String, Money> money) {
        return new Increments.Tiered(Arrays.stream(parts(text))
                .map(tier -> tier.split(":", -1))
                .map(tier -> new Increments.Tier(money.apply(tier[0]), money.apply(tier[1])))
                .toList());
    }

    private static String write(SoftClose rule) {
        String cap = rule.cap().isPresent() ? "," + rule.cap().getAsInt() : "";
        return rule.window() + "," + rule.extension() + "," + rule.countedFrom() + cap;
    }

    private static SoftClose readSoftClose(String[] parts) {
        return new SoftClose(
                Duration.parse(parts[0]),
                Duration.parse(parts[1]),
                SoftClose.CountedFrom.valueOf(parts[2]),
                parts.length > 3 ? OptionalInt.of(Integer.parseInt(parts[3])) : OptionalInt.empty());
    }

    private static String write(Relist rule) {
        return rule.times() + "," + rule.delay() + "," + rule.startPriceCut().basisPoints() + ","
                + rule.reserveCut().basisPoints()
                + rule.on().stream().map(outcome -> "," + outcome).collect(Collectors.joining());
    }

    private static Relist readRelist(String[] parts) {
        Set<Outcome> on = Arrays.stream(parts).skip(4).map(Outcome::valueOf).collect(Collectors.toSet());
        return new Relist(
                on, Integer.parseInt(parts[0]), Duration.parse(parts[1]), percent(parts[2]), percent(parts[3]));
    }

    private static Percent percent(String basisPoints) {
        return new Percent(Integer.parseInt(basisPoints));
    }

    private static String[] parts(String value) {
        return value.split(",", -1);
    }
}
