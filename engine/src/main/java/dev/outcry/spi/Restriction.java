package dev.outcry.spi;

import dev.outcry.Money;
import dev.outcry.UserId;

/** Something that the host has put on a bidder's account. Most bidders have none. */
public sealed interface Restriction {
    UserId user();

    /** Returns whether storing this restriction takes the place of another. */
    default boolean replaces(Restriction other) {
        return (this instanceof Limit one && other instanceof Limit another)
                ? one.key().equals(another.key())
                : equals(other);
    }

    record Blocked(UserId user) implements Restriction {
        @Override
        public String toString() {
            return "Blocked";
        }
    }

    record OnHold(UserId user) implements Restriction {
        @Override
        public String toString() {
            return "OnHold";
        }
    }

    record BlockedBySeller(UserId user, UserId seller) implements Restriction {
        @Override
        public String toString() {
            return "BlockedBySeller";
        }
    }

    /**
     * The most that a bidder may stand to pay in one currency.
     *
     * @param version above 1, and different after every change of the limit or bid under it
     */
    record Limit(UserId user, Money amount, long version) implements Restriction {
        public Key.Limit key() {
            return new Key.Limit(user, amount.currency());
        }

        @Override
        public String toString() {
            return "Limit[" + amount.currency() + "]";
        }
    }
}
