package dev.outcry;

import dev.outcry.check.Checks;
import java.util.Arrays;
import java.util.List;

/** How far a bid must improve on the price. */
public sealed interface Increments {
    /** Returns the step at a price, both in minor units. It is at least 1. */
    long stepAt(long price);

    static Increments fixed(Money step) {
        return tiered(new Tier(new Money(1, Checks.present("step", step).currency()), step));
    }

    static Increments tiered(Tier... tiers) {
        return new Tiered(Arrays.asList(Checks.present("tiers", tiers)));
    }

    static Increments percent(int percent) {
        return new Proportional(Percent.of(percent));
    }

    static Increments percent(String percent) {
        return new Proportional(Percent.of(percent));
    }

    /** Returns eBay's steps for US dollars. */
    static Increments ebayUs() {
        return preset("USD", "0.01:0.05 1:0.25 5:0.50 25:1 100:2.50 250:5 500:10 1000:25 2500:50 5000:100");
    }

    /** Returns eBay's steps for pounds sterling. */
    static Increments ebayUk() {
        return preset("GBP", "0.01:0.05 1:0.20 5:0.50 15:1 60:2 150:5 300:10 600:20 1500:50 3000:100");
    }

    private static Increments preset(String currency, String table) {
        return new Tiered(Arrays.stream(table.split(" "))
                .map(tier -> tier.split(":"))
                .map(tier -> new Tier(Money.of(tier[0], currency), Money.of(tier[1], currency)))
                .toList());
    }

    /** The step that applies from a price on. The bound belongs to the tier. */
    record Tier(Money from, Money step) {
        public Tier {
            Checks.present("from", from);
            Checks.present("step", step);
            Checks.require(from.currency().equals(step.currency()), "a tier's bound and step must share a currency");
        }
    }

    /**
     * A table of steps. Prices under the first bound take the first step.
     *
     * @param tiers 1 to 100, in rising order of their bounds
     */
    record Tiered(List<Tier> tiers) implements Increments {
        public Tiered {
            Checks.present("tiers", tiers).forEach(tier -> Checks.present("tier", tier));
            tiers = List.copyOf(tiers);
            Checks.require(!tiers.isEmpty() && tiers.size() <= 100, "increments must have 1 to 100 tiers");
            for (int i = 1; i < tiers.size(); i++) {
                Checks.require(
                        tiers.get(i - 1).from().compareTo(tiers.get(i).from()) < 0, "tiers must have rising bounds");
            }
        }

        @Override
        public long stepAt(long price) {
            int tier = tiers.size() - 1;
            while (tier > 0 && price < tiers.get(tier).from().minorUnits()) {
                tier--;
            }
            return tiers.get(tier).step().minorUnits();
        }
    }

    /** A share of the price, rounded up. */
    record Proportional(Percent share) implements Increments {
        public Proportional {
            Checks.require(Checks.present("share", share).basisPoints() > 0, "percent increments must be above zero");
        }

        @Override
        public long stepAt(long price) {
            return share.shareOf(price);
        }
    }
}
