package dev.outcry;

import static java.util.Objects.requireNonNull;

import dev.outcry.check.Checks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Many lots that start together and end one after another, as in an estate or charity auction. Each lot is an auction like
 * any other. Immutable.
 */
public final class Sale {
    public static final int MAX_LOTS = 10_000;
    public static final int MAX_LINKED_LOTS = 50;

    private final SaleId id;
    private final List<Lot> lots;

    private Sale(SaleId id, List<Lot> lots) {
        this.id = id;
        this.lots = List.copyOf(lots);
    }

    /**
     * Starts to describe a sale.
     *
     * @param shared the terms of every lot, as far as it has none of its own; their end is that of the first lot
     */
    public static Builder builder(SaleId id, Terms shared) {
        return new Builder(Checks.present("id", id), Checks.present("shared", shared));
    }

    public SaleId id() {
        return id;
    }

    /** Returns the lots, in the order of the catalogue. */
    public List<Lot> lots() {
        return lots;
    }

    @Override
    public String toString() {
        return "Sale[" + id + ", " + lots.size() + " lots]";
    }

    /** One lot, as it will be created. */
    public record Lot(AuctionId id, Terms terms, Placement placement) {}

    /** Collects a sale's lots. Not thread-safe. */
    public static final class Builder {
        private final SaleId id;
        private final Terms shared;
        private final Map<AuctionId, Terms> lots = new LinkedHashMap<>();
        private final Map<AuctionId, List<AuctionId>> links = new HashMap<>();
        private Duration gap = Duration.ZERO;

        private Builder(SaleId id, Terms shared) {
            this.id = id;
            this.shared = shared;
        }

        /** Has each lot end this long after the one before. By default all end at once. */
        public Builder staggeredBy(Duration between) {
            gap = Checks.span("stagger", between);
            return this;
        }

        /** Adds the next lot, under the shared terms. */
        public Builder lot(AuctionId lot) {
            return lot(lot, terms -> terms);
        }

        /**
         * Adds the next lot, with terms of its own.
         *
         * @param own gets the shared terms, and returns them changed or returns others; the start and the end stay the sale's
         */
        public Builder lot(AuctionId lot, UnaryOperator<Terms.Builder> own) {
            Checks.require(!lots.containsKey(Checks.present("lot", lot)), "lot " + lot + " is in the sale twice");
            Checks.require(lots.size() < MAX_LOTS, "a sale holds at most 10,000 lots");
            Checks.present("own", own);
            try {
                Terms.Builder terms = Checks.present("the builder that own returns", own.apply(shared.toBuilder()));
                lots.put(lot, timed(terms, Duration.ZERO));
            } catch (IllegalArgumentException mistake) {
                throw new IllegalArgumentException("lot " + lot + ": " + mistake.getMessage(), mistake);
            }
            return this;
        }

        /**
         * Has lots that were added close together, at the turn of the first of them: a late bid on one extends them all. They
         * need the same soft close, and none may offer buy-now.
         */
        public Builder link(AuctionId... together) {
            List<AuctionId> group = List.copyOf(
                    Checks.allPresent("linked lots", Arrays.asList(Checks.present("linked lots", together))));
            Checks.within("number of linked lots", group.size(), 2, MAX_LINKED_LOTS);
            Checks.require(Set.copyOf(group).size() == group.size(), "a lot cannot be linked to itself");
            for (AuctionId lot : group) {
                Checks.require(lots.containsKey(lot), "lot " + lot + " must be added before it is linked");
                Checks.require(
                        !links.containsKey(lot), "lot " + lot + " is linked already: name all of its group at once");
                Terms terms = requireNonNull(lots.get(lot));
                Checks.require(terms.buyNow().isEmpty(), "buyNow would close linked lot " + lot + " before the others");
                Checks.require(
                        terms.softClose().isPresent()
                                && terms.softClose()
                                        .equals(requireNonNull(lots.get(group.get(0)))
                                                .softClose()),
                        "linked lots need one and the same softClose, and lot " + lot + " has none or another");
            }
            group.forEach(lot -> links.put(lot, group));
            return this;
        }

        /**
         * Returns the sale.
         *
         * @throws IllegalArgumentException if it has no lot, or its last would end later than terms allow
         */
        public Sale build() {
            Checks.require(!lots.isEmpty(), "a sale needs at least one lot");
            Map<AuctionId, Duration> turns = new HashMap<>();
            List<Lot> placed = new ArrayList<>();
            lots.forEach((lot, terms) -> {
                List<AuctionId> linked = links.getOrDefault(lot, List.of());
                Duration delay = turns.computeIfAbsent(
                        linked.isEmpty() ? lot : linked.get(0), first -> gap.multipliedBy(turns.size()));
                placed.add(new Lot(
                        lot, timed(terms.toBuilder(), delay), new Placement(id, placed.size() + 1, delay, linked)));
            });
            return new Sale(id, placed);
        }

        private Terms timed(Terms.Builder terms, Duration delay) {
            shared.startsAt().ifPresentOrElse(terms::startsAt, terms::startsAtOnce);
            shared.endsAt().ifPresent(end -> terms.endsAt(end.plus(delay)));
            shared.runsFor().ifPresent(length -> terms.runsFor(length.plus(delay)));
            return terms.build();
        }
    }
}
