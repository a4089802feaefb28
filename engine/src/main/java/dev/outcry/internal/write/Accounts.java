package dev.outcry.internal.write;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.UserId;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.Clearance;
import dev.outcry.rules.Exposure;
import dev.outcry.rules.Head;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Key;
import dev.outcry.spi.Restriction;
import java.math.BigInteger;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/** The bidders' restrictions and limits during one pass over a batch. A bidder who has none costs one map lookup. */
final class Accounts {
    private final Reading reading;
    private final Wants wants;
    private final Locks locks;
    private final Map<Key.Limit, Budget> budgets = new HashMap<>();
    private final SortedMap<Key, Restriction.Limit> charged = new TreeMap<>();

    Accounts(Reading reading, Wants wants, Locks locks) {
        this.reading = reading;
        this.wants = wants;
        this.locks = locks;
    }

    /** Returns what a user may do on an auction, or nothing if their limit is not locked and read. */
    Optional<Clearance> clear(UserId user, Head head, Optional<Reason> hostBar) {
        List<Restriction> restrictions = reading.restrictions(user);
        Optional<Reason> bar = restrictions.isEmpty()
                ? hostBar
                : barOf(user, restrictions, head).or(() -> hostBar);
        Optional<Restriction.Limit> limit = limitOf(user, head);
        if (bar.isPresent() || limit.isEmpty()) {
            return Optional.of(new Clearance(bar, OptionalLong.empty()));
        }
        Key.Limit key = limit.get().key();
        if (!locks.wasTried(key)) {
            // The limit is read again under its lock, and before the holdings, so that its version fences them.
            wants.keys().add(key);
            wants.reads().restrictions().add(user);
            wants.reads().holdings().add(user);
            return Optional.empty();
        }
        if (!locks.holds(key)) {
            return Optional.empty();
        }
        Budget budget = budgets.computeIfAbsent(key, unused -> new Budget(reading.holdings(user), key.currency()));
        return Optional.of(
                new Clearance(bar, OptionalLong.of(limit.get().amount().minorUnits() - budget.outside(head.id()))));
    }

    /** Notes what a user's accepted command leaves them exposed to, and that the commit must fence their limit. */
    void charge(UserId user, AuctionState after) {
        limitOf(user, after.head()).ifPresent(limit -> {
            requireNonNull(budgets.get(limit.key()))
                    .set(
                            after.head().id(),
                            Exposure.of(after.head(), after.standingOf(user).orElseThrow()));
            charged.put(limit.key(), new Restriction.Limit(user, limit.amount(), limit.version() + 1));
        });
    }

    void addTo(Changes changes) {
        changes.limits().addAll(charged.values());
    }

    private Optional<Restriction.Limit> limitOf(UserId user, Head head) {
        for (Restriction restriction : reading.restrictions(user)) {
            if (restriction instanceof Restriction.Limit limit
                    && limit.amount().currency().equals(head.terms().currency())
                    && Exposure.arisesUnder(head.terms())) {
                return Optional.of(limit);
            }
        }
        return Optional.empty();
    }

    private static Optional<Reason> barOf(UserId user, List<Restriction> restrictions, Head head) {
        if (restrictions.contains(new Restriction.Blocked(user))) {
            return Optional.of(Reason.BLOCKED);
        }
        if (restrictions.contains(new Restriction.OnHold(user))) {
            return Optional.of(Reason.ACCOUNT_ON_HOLD);
        }
        return head.terms()
                .seller()
                .filter(seller -> restrictions.contains(new Restriction.BlockedBySeller(user, seller)))
                .map(seller -> Reason.BLOCKED_BY_SELLER);
    }

    /** One bidder's exposure in one currency, by auction. The sum can pass a long where a limit was set late. */
    private static final class Budget {
        private final Map<AuctionId, Long> exposures = new HashMap<>();
        private BigInteger total = BigInteger.ZERO;

        Budget(List<Holding> holdings, Currency currency) {
            holdings.stream()
                    .filter(holding -> holding.head().terms().currency().equals(currency))
                    .forEach(holding -> set(holding.head().id(), Exposure.of(holding.head(), holding.standing())));
        }

        void set(AuctionId auction, long exposure) {
            total = total.add(BigInteger.valueOf(exposure - exposures.getOrDefault(auction, 0L)));
            exposures.put(auction, exposure);
        }

        long outside(AuctionId auction) {
            return total.subtract(BigInteger.valueOf(exposures.getOrDefault(auction, 0L)))
                    .min(BigInteger.valueOf(Money.MAX_MINOR_UNITS))
                    .longValueExact();
        }
    }
}
