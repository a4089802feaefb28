package dev.outcry.spi;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import java.util.Currency;

/** Something that is locked, and fenced by a version. Keys have one order in every process. */
public sealed interface Key extends Comparable<Key> {
    /** Returns text that no other key has. It may hold a user id: hash it before it leaves the process. */
    String name();

    @Override
    default int compareTo(Key other) {
        if (this instanceof Auction one && other instanceof Auction another) {
            return one.id().compareTo(another.id());
        }
        return name().compareTo(other.name());
    }

    record Auction(AuctionId id) implements Key {
        @Override
        public String name() {
            return "auction:" + id.value();
        }
    }

    /** A bidder's limit in one currency. */
    record Limit(UserId user, Currency currency) implements Key {
        @Override
        public String name() {
            return "limit:" + currency + ":" + user.value();
        }

        @Override
        public String toString() {
            return "Limit[" + currency + "]";
        }
    }
}
