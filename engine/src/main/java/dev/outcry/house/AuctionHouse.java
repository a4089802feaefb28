package dev.outcry.house;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.BidderView;
import dev.outcry.HistoryLine;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.RefusedException;
import dev.outcry.StoreException;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.internal.write.OpeningTask;
import dev.outcry.internal.write.WritePath;
import dev.outcry.spi.BidRepository;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/**
 * Runs auctions on a repository. Thread-safe: build one for each process, share it, and close it at shutdown. Any
 * number of houses, in any number of processes, may work on the same auctions.
 *
 * <p>Every change commits on its own, outside any transaction of the caller's, and is answered only once it is durable.
 * A call that changes something waits through an interrupt, which stays set. It throws {@link OutcomeUnknownException}
 * if the database's answer was lost beyond recovery, {@link StoreException} if the database rejected it, and {@link
 * IllegalStateException} once the house is closed. Misuse throws {@link IllegalArgumentException} at once.
 *
 * <p>The house authenticates nobody: it trusts the host about who a bidder or an operator is.
 */
public final class AuctionHouse implements AutoCloseable {
    private final Parts parts;
    private final FraudDesk fraud;
    private final BidDesk bids;
    private final Events events;

    private AuctionHouse(HouseBuilder settings) {
        this.parts = Parts.start(settings);
        this.fraud = new FraudDesk(parts, settings);
        this.bids = new BidDesk(parts, fraud, settings);
        this.events = new Events(parts, settings.watcherPatience);
        try {
            fraud.start(events, parts.threads());
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** Starts to describe a house. The repository stays the caller's to close, after the house. */
    public static HouseBuilder builder(BidRepository repository) {
        return new HouseBuilder(Checks.present("repository", repository), AuctionHouse::new);
    }

    /**
     * Creates an auction. Doing so again with the same id and terms changes nothing, whatever has happened since.
     *
     * @throws RefusedException if the id has other terms, the end has already passed, or the house is busy
     */
    public AuctionView create(AuctionId auction, Terms terms) {
        OpeningTask task = OpeningTask.create(Checks.present("auction", auction), Checks.present("terms", terms));
        ActionResult result = parts.path().run(task);
        if (result instanceof ActionResult.Refused refused) {
            throw new RefusedException(refused.reason(), "Auction " + auction + " was not created");
        }
        return result.orThrow().view();
    }

    /** Places a bid, and waits for the answer. Sending the same bid again never places it twice. */
    public BidResult place(Bid bid) {
        return WritePath.await(bids.submit(bid));
    }

    /**
     * Places a bid without waiting. Guards still run on the caller's thread, and one thread's bids on one auction are
     * decided in the order of its calls.
     *
     * <p>The future completes on a thread where blocking holds up no other bid. Cancelling it withdraws nothing.
     */
    public CompletableFuture<BidResult> placeAsync(Bid bid) {
        return bids.submitDetached(bid);
    }

    /** Returns what anyone may see of an auction, if it exists. No view ever waits for a lock. */
    public Optional<AuctionView> view(AuctionId auction) {
        return parts.lookups().view(auction);
    }

    /**
     * Returns what one bidder may see of an auction, if it exists. A rank, or a skipped bid's price to fit, costs a read of
     * one row for each bidder.
     */
    public Optional<BidderView> view(AuctionId auction, UserId bidder) {
        return parts.lookups().view(auction, bidder);
    }

    /** Returns the current round's public bid history, newest first. An unknown auction has none. */
    public Page<HistoryLine> history(AuctionId auction, Paging paging) {
        return new LogPages(parts.lookups()).history(auction, OptionalInt.empty(), paging);
    }

    /** Returns any round's public bid history, newest first. */
    public Page<HistoryLine> history(AuctionId auction, int round, Paging paging) {
        return new LogPages(parts.lookups()).history(auction, OptionalInt.of(round), paging);
    }

    /** Returns what a bidder can do besides bidding. */
    public BidderActions asBidder(UserId bidder) {
        return new BidderActions(parts, Checks.present("bidder", bidder));
    }

    /** Returns the operator's views and actions. They reveal every secret. */
    public Admin admin() {
        return new Admin(parts);
    }

    /** Returns the creation of sales of many lots, and the actions on a whole one. */
    public Sales sales() {
        return new Sales(parts);
    }

    /** Returns the lists of auctions that a marketplace's pages need. */
    public Queries queries() {
        return new Queries(parts);
    }

    /** Returns durable subscriptions and live watches. */
    public Events events() {
        return events;
    }

    /** Returns the users' watchlists. */
    public Watchlist watchlist() {
        return new Watchlist(parts);
    }

    /** Returns the controls over who may bid, and for how much. */
    public Bidders bidders() {
        return new Bidders(parts);
    }

    /** Returns the review of bidders who look like shills. */
    public Fraud fraud() {
        return new Fraud(parts, fraud);
    }

    /** Returns the erasure of users and the purging of old auctions. */
    public Housekeeping housekeeping() {
        return new Housekeeping(parts, fraud.patrol());
    }

    /**
     * Starts, closes and relists whatever is due, and waits for that. A house does this by itself unless it was built
     * {@link HouseBuilder#withoutCloser}. One auction's failure stops no other.
     *
     * @return the earliest deadline that is left, by the database's clock
     */
    public Optional<Instant> runDue() {
        return parts.closer().runDue();
    }

    /**
     * Finishes the commands that are queued, answers {@code BUSY} to those that are stuck, and ends the house's threads.
     * Closing again does nothing.
     */
    @Override
    public void close() {
        events.close();
        parts.close(() -> {
            bids.close();
            fraud.close();
        });
    }
}
