package dev.outcry;

import dev.outcry.check.Checks;
import java.time.Duration;
import java.time.Instant;
import java.util.Currency;
import java.util.Optional;

/**
 * Everything that is decided about an auction before bidding starts. Begin with {@link #standard}, {@link #proxy},
 * {@link #sealed}, {@link #clock} or {@link #rankOnly}; {@link Builder} says what each term means. Terms that contradict
 * each other cannot be built.
 *
 * <p>They hold the reserve and the seller, so they are not for visitors: show those an {@link AuctionView}.
 */
public record Terms(
        Format format,
        Direction direction,
        Money startPrice,
        Optional<UserId> seller,
        Increments increments,
        Optional<Money> reserve,
        Optional<Money> floor,
        Optional<BuyNow> buyNow,
        OwnRaise ownRaise,
        SealedPrice sealedPrice,
        Optional<Instant> startsAt,
        Optional<Instant> endsAt,
        Optional<Duration> runsFor,
        Optional<SoftClose> softClose,
        Optional<Duration> endingSoon,
        Optional<Relist> relist,
        Optional<Duration> retractionCutoff,
        boolean maximumMayBeLowered,
        Optional<Money> deposit,
        boolean invitationOnly,
        int quantity,
        boolean uniformPrice,
        Optional<ClockStep> clockStep,
        Optional<Money> ceiling,
        boolean buyerAwards) {
    /** The most units in one lot. */
    public static final int MAX_QUANTITY = 1_000_000;

    public Terms {
        TermsChecks.currency(startPrice, increments, deposit);
        TermsChecks.schedule(startsAt, endsAt, runsFor);
        TermsChecks.onlyFor(Format.SEALED, format, "secondPrice", sealedPrice == SealedPrice.SECOND);
        TermsChecks.onlyFor(Format.PROXY, format, "maximumMayBeLowered", maximumMayBeLowered);
        TermsChecks.onlyFor(Format.CLOCK, format, "clockStep", clockStep.isPresent());
        TermsChecks.onlyFor(Format.CLOCK, format, "ceiling", ceiling.isPresent());
        TermsChecks.onlyFor(Format.RANK_ONLY, format, "buyerAwards", buyerAwards);
        switch (format) {
            case STANDARD, PROXY -> {}
            case SEALED -> TermsChecks.sealed(softClose, buyNow);
            case CLOCK -> TermsChecks.clock(reserve, buyNow, softClose, retractionCutoff);
            case RANK_ONLY -> TermsChecks.rankOnly(direction, buyNow, buyerAwards, reserve);
        }
        if (format == Format.CLOCK) {
            TermsChecks.clockPrices(direction, startPrice, clockStep, floor, ceiling);
        } else {
            TermsChecks.prices(direction, startPrice, reserve, floor, buyNow.map(BuyNow::price));
        }
        TermsChecks.quantity(format, quantity, uniformPrice, ceiling.orElse(startPrice));
        TermsChecks.singleUnit(quantity, buyNow, sealedPrice);
    }

    /** Starts the terms of an open auction in which the price goes to each bid's amount. */
    public static Builder standard(Money startPrice) {
        return new Builder(Format.STANDARD, startPrice);
    }

    /** Starts the terms of an open auction in which a bid is a hidden maximum. */
    public static Builder proxy(Money startPrice) {
        return new Builder(Format.PROXY, startPrice);
    }

    /** Starts the terms of an auction in which nobody sees an amount before the close. */
    public static Builder sealed(Money startPrice) {
        return new Builder(Format.SEALED, startPrice);
    }

    /**
     * Starts the terms of an auction whose price falls by a step after each whole interval, as far as its {@link
     * Builder#floor floor}. In reverse it rises, as far as its {@link Builder#ceiling ceiling}.
     */
    public static Builder clock(Money startPrice, Money step, Duration interval) {
        Builder builder = new Builder(Format.CLOCK, startPrice);
        builder.clockStep = Optional.of(new ClockStep(step, interval));
        return builder;
    }

    /** Starts the terms of a reverse auction in which each supplier sees their own rank, and nobody's price. */
    public static Builder rankOnly(Money startPrice) {
        return new Builder(Format.RANK_ONLY, startPrice).reverse();
    }

    public Currency currency() {
        return startPrice.currency();
    }

    /** Returns a builder that starts from these terms, such as a site's defaults. */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Returns these terms with another seller, or with none. */
    public Terms withSeller(Optional<UserId> other) {
        Builder builder = toBuilder();
        builder.seller = other;
        return builder.build();
    }

    @Override
    public String toString() {
        return "Terms[" + format + ", " + direction + ", startPrice=" + startPrice + "]";
    }

    /** Collects terms. Only an end is required: {@link #runsFor} or {@link #endsAt}. Not thread-safe. */
    public static final class Builder {
        private final Format format;
        private Direction direction = Direction.ASCENDING;
        private Money startPrice;
        private Optional<UserId> seller = Optional.empty();
        private Optional<Increments> increments = Optional.empty();
        private Optional<Money> reserve = Optional.empty();
        private Optional<Money> floor = Optional.empty();
        private Optional<BuyNow> buyNow = Optional.empty();
        private OwnRaise ownRaise = OwnRaise.KEEPS_PRICE;
        private SealedPrice sealedPrice = SealedPrice.FIRST;
        private Optional<Instant> startsAt = Optional.empty();
        private Optional<Instant> endsAt = Optional.empty();
        private Optional<Duration> runsFor = Optional.empty();
        private Optional<SoftClose> softClose = Optional.empty();
        private Optional<Duration> endingSoon = Optional.empty();
        private Optional<Relist> relist = Optional.empty();
        private Optional<Duration> retractionCutoff = Optional.empty();
        private boolean maximumMayBeLowered;
        private Optional<Money> deposit = Optional.empty();
        private boolean invitationOnly;
        private int quantity = 1;
        private boolean uniformPrice;
        private Optional<ClockStep> clockStep = Optional.empty();
        private Optional<Money> ceiling = Optional.empty();
        private boolean buyerAwards;

        private Builder(Format format, Money startPrice) {
            this.format = format;
            this.startPrice = Checks.present("startPrice", startPrice);
        }

        private Builder(Terms terms) {
            this(terms.format, terms.startPrice);
            direction = terms.direction;
            seller = terms.seller;
            increments = Optional.of(terms.increments);
            reserve = terms.reserve;
            floor = terms.floor;
            buyNow = terms.buyNow;
            ownRaise = terms.ownRaise;
            sealedPrice = terms.sealedPrice;
            startsAt = terms.startsAt;
            endsAt = terms.endsAt;
            runsFor = terms.runsFor;
            softClose = terms.softClose;
            endingSoon = terms.endingSoon;
            relist = terms.relist;
            retractionCutoff = terms.retractionCutoff;
            maximumMayBeLowered = terms.maximumMayBeLowered;
            deposit = terms.deposit;
            invitationOnly = terms.invitationOnly;
            quantity = terms.quantity;
            uniformPrice = terms.uniformPrice;
            clockStep = terms.clockStep;
            ceiling = terms.ceiling;
            buyerAwards = terms.buyerAwards;
        }

        /** Makes lower bids better. The start price is then a ceiling, and the reserve the most that the buyer pays. */
        public Builder reverse() {
            direction = Direction.REVERSE;
            return this;
        }

        public Builder startPrice(Money price) {
            startPrice = Checks.present("startPrice", price);
            return this;
        }

        /** Names who lists the lot: in a reverse auction, the buyer. They cannot bid on it. */
        public Builder seller(UserId user) {
            seller = some("seller", user);
            return this;
        }

        /** Sets the steps of open bidding. By default a bid need only improve on the price by one minor unit. */
        public Builder increments(Increments steps) {
            increments = some("increments", steps);
            return this;
        }

        /** Sets the hidden price that a bid must reach to win. For several units it is the price of each. */
        public Builder reserve(Money price) {
            reserve = some("reserve", price);
            return this;
        }

        /** Sets the lowest valid bid of a reverse auction, or where a falling clock stops: one minor unit by default. */
        public Builder floor(Money price) {
            floor = some("floor", price);
            return this;
        }

        /** Sets where a reverse clock stops rising. It needs one. */
        public Builder ceiling(Money price) {
            ceiling = some("ceiling", price);
            return this;
        }

        /**
         * Offers up to {@link #MAX_QUANTITY} like units in a standard, sealed or clock auction. Every price is then that
         * of one unit, and each winner pays their own bid.
         */
        public Builder quantity(int units) {
            quantity = Checks.within("quantity", units, 1, MAX_QUANTITY);
            return this;
        }

        /** Has all winners pay one price: the start price until demand reaches supply, then the worst winning bid. */
        public Builder uniformPrice() {
            uniformPrice = true;
            return this;
        }

        /** Has a rank-only auction close undecided, for the buyer to pick any of the final bids, or none. */
        public Builder buyerAwards() {
            buyerAwards = true;
            return this;
        }

        /** Offers the lot at a fixed price, until the first bid or, where there is a reserve, until that is met. */
        public Builder buyNow(Money price) {
            return buyNow(price, BuyNow.Until.FIRST_BID);
        }

        public Builder buyNow(Money price, BuyNow.Until until) {
            buyNow = Optional.of(new BuyNow(price, until));
            return this;
        }

        /** Says what the leader's own raise does to the price. By default it keeps it. */
        public Builder ownRaise(OwnRaise rule) {
            ownRaise = Checks.present("ownRaise", rule);
            return this;
        }

        /** Has the winner of a sealed auction pay the runner-up's bid rather than their own. */
        public Builder secondPrice() {
            sealedPrice = SealedPrice.SECOND;
            return this;
        }

        /** Sets the start. By default it is the moment of creation, by the database's clock. */
        public Builder startsAt(Instant start) {
            startsAt = Optional.of(Checks.instant("startsAt", start));
            return this;
        }

        /** Starts at the moment of creation, in place of any {@link #startsAt}. */
        public Builder startsAtOnce() {
            startsAt = Optional.empty();
            return this;
        }

        /** Sets the end, in place of any {@link #runsFor}. */
        public Builder endsAt(Instant end) {
            endsAt = Optional.of(Checks.instant("endsAt", end));
            runsFor = Optional.empty();
            return this;
        }

        /** Sets the time from start to end, in place of any {@link #endsAt}. */
        public Builder runsFor(Duration length) {
            runsFor = Optional.of(Checks.positiveSpan("runsFor", length));
            endsAt = Optional.empty();
            return this;
        }

        public Builder softClose(SoftClose rule) {
            softClose = some("softClose", rule);
            return this;
        }

        /** Asks for one ending-soon event a round, this long before the end. */
        public Builder endingSoon(Duration lead) {
            endingSoon = Optional.of(Checks.positiveSpan("endingSoon", lead));
            return this;
        }

        public Builder relist(Relist rule) {
            relist = some("relist", rule);
            return this;
        }

        /** Lets bidders retract a bid while more than {@code cutoff} is left, and soft close has not moved the end. */
        public Builder retractionCutoff(Duration cutoff) {
            retractionCutoff = Optional.of(Checks.span("retractionCutoff", cutoff));
            return this;
        }

        /** Lets the leader of a proxy auction lower their maximum, as far as the price. */
        public Builder maximumMayBeLowered() {
            maximumMayBeLowered = true;
            return this;
        }

        /** Admits only bidders whose deposit of this amount the host has recorded. */
        public Builder deposit(Money amount) {
            deposit = some("deposit", amount);
            return this;
        }

        /** Admits only invited bidders. */
        public Builder invitationOnly() {
            invitationOnly = true;
            return this;
        }

        /**
         * Returns the terms.
         *
         * @throws IllegalArgumentException if they lack an end or contradict each other
         */
        public Terms build() {
            return new Terms(
                    format,
                    direction,
                    startPrice,
                    seller,
                    increments.orElseGet(() -> Increments.fixed(new Money(1, startPrice.currency()))),
                    reserve,
                    floor,
                    buyNow,
                    ownRaise,
                    sealedPrice,
                    startsAt,
                    endsAt,
                    runsFor,
                    softClose,
                    endingSoon,
                    relist,
                    retractionCutoff,
                    maximumMayBeLowered,
                    deposit,
                    invitationOnly,
                    quantity,
                    uniformPrice,
                    clockStep,
                    ceiling,
                    buyerAwards);
        }

        private static <T> Optional<T> some(String field, T value) {
            return Optional.of(Checks.present(field, value));
        }
    }
}
