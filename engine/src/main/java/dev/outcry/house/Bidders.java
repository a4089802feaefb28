package dev.outcry.house;

import dev.outcry.Account;
import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Money;
import dev.outcry.PaymentReference;
import dev.outcry.Reason;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.rules.Command;
import dev.outcry.rules.Exposure;
import dev.outcry.spi.Holding;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Restriction;
import dev.outcry.spi.Restrictions;
import dev.outcry.spi.Snapshot;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Currency;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Who may bid, and for how much. A change binds every bid that begins after it has returned, in any process. Bids that
 * were already accepted stand, and their retries still get their receipts. Every call is safe to repeat. Thread-safe.
 */
public final class Bidders {
    private final Parts parts;
    private final Restrictions restrictions;

    Bidders(Parts parts) {
        this.parts = parts;
        this.restrictions = parts.stores().restrictions();
    }

    /** Refuses the user's bids on every auction, as {@link Reason#BLOCKED}. */
    public void block(UserId bidder) {
        restrictions.put(new Restriction.Blocked(checked(bidder)));
    }

    public void unblock(UserId bidder) {
        restrictions.remove(new Restriction.Blocked(checked(bidder)));
    }

    /** Refuses the user's bids on one seller's auctions, as {@link Reason#BLOCKED_BY_SELLER}. */
    public void blockForSeller(UserId bidder, UserId seller) {
        restrictions.put(new Restriction.BlockedBySeller(checked(bidder), Checks.present("seller", seller)));
    }

    public void unblockForSeller(UserId bidder, UserId seller) {
        restrictions.remove(new Restriction.BlockedBySeller(checked(bidder), Checks.present("seller", seller)));
    }

    /** Refuses the user's bids as {@link Reason#ACCOUNT_ON_HOLD}, as while a payment or a check is outstanding. */
    public void hold(UserId bidder) {
        restrictions.put(new Restriction.OnHold(checked(bidder)));
    }

    public void releaseHold(UserId bidder) {
        restrictions.remove(new Restriction.OnHold(checked(bidder)));
    }

    /**
     * Caps what the user may stand to pay in one currency, across auctions: their maximums where they lead, their sealed
     * bids, every bid on several units at quantity times price, their takes and their unsettled wins. A bid is checked at
     * its full amount, as if it led. Reverse auctions do not count.
     */
    public void setLimit(UserId bidder, Money limit) {
        // A random version cannot be mistaken for that of a limit which was cleared, and which a bid under way has
        // read.
        long version = ThreadLocalRandom.current().nextLong(2, Long.MAX_VALUE / 2);
        restrictions.put(new Restriction.Limit(checked(bidder), Checks.present("limit", limit), version));
    }

    public void clearLimit(UserId bidder, Currency currency) {
        restrictions.remove(new Restriction.Limit(checked(bidder), new Money(1, currency), 2));
    }

    /** Returns the user's restrictions and exposure. */
    public Account account(UserId bidder) {
        ReadSet wanted = new ReadSet();
        wanted.restrictions().add(checked(bidder));
        wanted.holdings().add(bidder);
        Snapshot snapshot = parts.lookups().read(wanted);
        Set<UserId> sellers = new HashSet<>();
        List<Money> limits = new ArrayList<>();
        for (Restriction restriction : snapshot.restrictions()) {
            if (restriction instanceof Restriction.BlockedBySeller block) {
                sellers.add(block.seller());
            } else if (restriction instanceof Restriction.Limit limit) {
                limits.add(limit.amount());
            }
        }
        limits.sort(Comparator.comparing(limit -> limit.currency().getCurrencyCode()));
        Map<Currency, BigDecimal> exposure = new HashMap<>();
        for (Holding holding : snapshot.holdings()) {
            long amount = Exposure.of(holding.head(), holding.standing());
            Currency currency = holding.head().terms().currency();
            if (amount > 0) {
                exposure.merge(currency, new Money(amount, currency).toDecimal(), BigDecimal::add);
            }
        }
        return new Account(
                snapshot.restrictions().contains(new Restriction.Blocked(bidder)),
                snapshot.restrictions().contains(new Restriction.OnHold(bidder)),
                sellers,
                limits,
                exposure);
    }

    /** Admits the user to an invitation-only auction, for this round and later ones. It gives them their paddle. */
    public ActionResult invite(AuctionId auction, UserId bidder) {
        return parts.act(auction, new Command.Invite(checked(bidder), true));
    }

    /** Refuses the user's further bids on an invitation-only auction. Those that they have placed stand. */
    public ActionResult withdrawInvitation(AuctionId auction, UserId bidder) {
        return parts.act(auction, new Command.Invite(checked(bidder), false));
    }

    /**
     * Records that the user has paid the deposit that an auction's terms ask for. Exactly one durable event later says
     * whether to apply it or to refund it. If this is refused, no event comes: refund the payment.
     */
    public ActionResult recordDeposit(AuctionId auction, UserId bidder, PaymentReference payment) {
        return parts.act(auction, new Command.RecordDeposit(checked(bidder), Checks.present("payment", payment)));
    }

    private static UserId checked(UserId bidder) {
        return Checks.present("bidder", bidder);
    }
}
