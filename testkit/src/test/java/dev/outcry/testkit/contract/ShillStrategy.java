package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import dev.outcry.AuctionId;
import dev.outcry.BidContext;
import dev.outcry.UserId;
import java.time.Duration;

/** How a simulated seller bids up their own lots. Only the first shares the seller's network. */
enum ShillStrategy {
    FROM_THE_SELLERS_NETWORK(Account.ONE_OLD, Manner.SLOW),
    ON_THE_SELLERS_DEVICE(Account.ONE_OLD, Manner.SLOW),
    ONE_ACCOUNT_QUICK(Account.ONE_OLD, Manner.QUICK),
    ONE_ACCOUNT_SLOW(Account.ONE_OLD, Manner.SLOW),
    NEW_ACCOUNTS_RETRACTING(Account.NEW_EACH_TIME, Manner.RETRACTING),
    NEW_ACCOUNTS_QUICK(Account.NEW_EACH_TIME, Manner.QUICK),
    OLD_ACCOUNTS_SLOW(Account.OLD_EACH_TIME, Manner.SLOW);

    enum Account {
        ONE_OLD,
        NEW_EACH_TIME,
        OLD_EACH_TIME
    }

    enum Manner {
        QUICK,
        SLOW,
        RETRACTING
    }

    private final Account account;
    private final Manner manner;

    ShillStrategy(Account account, Manner manner) {
        this.account = account;
        this.manner = manner;
    }

    UserId shill(UserId seller, AuctionId auction) {
        return user("shill of " + (account == Account.ONE_OLD ? seller.value() : auction.value()));
    }

    BidContext context(BidContext sellers) {
        BidContext own = Shills.at("203.0.113.1")
                .withAgent("the shill's own")
                .withAccountAge(ofDays(account == Account.NEW_EACH_TIME ? 1 : 400));
        return switch (this) {
            case FROM_THE_SELLERS_NETWORK -> own.withAddress(sellers.address().orElseThrow());
            case ON_THE_SELLERS_DEVICE -> own.withAgent(sellers.agent().orElseThrow());
            default -> own;
        };
    }

    /** Returns how long after a recorded bid the shill answers. */
    Duration delay() {
        return manner == Manner.QUICK ? ofSeconds(20) : ofMinutes(30);
    }

    boolean retracts() {
        return manner == Manner.RETRACTING;
    }
}
