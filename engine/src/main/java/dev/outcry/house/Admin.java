package dev.outcry.house;

import dev.outcry.ActionResult;
import dev.outcry.AuctionDetail;
import dev.outcry.AuctionId;
import dev.outcry.AuctionImport;
import dev.outcry.Audit;
import dev.outcry.Money;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.internal.write.OpeningTask;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.Command;
import dev.outcry.rules.Decision;
import dev.outcry.rules.Importing;
import dev.outcry.rules.Views;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The operator's views and actions. The views hold every secret, so the host must keep them from bidders.
 *
 * <p>Each action is logged with who took it and why. It is safe to repeat: where the auction already is as asked, the
 * result is {@link ActionResult.Done} with {@code changed} false. One that does not fit the auction's state is refused
 * with the reason, and changes nothing. Thread-safe.
 */
public final class Admin {
    private final Parts parts;

    Admin(Parts parts) {
        this.parts = parts;
    }

    /** Returns everything about an auction's current round. It reads one row for each bidder. */
    public Optional<AuctionDetail> inspect(AuctionId auction) {
        return parts.lookups()
                .withAllStandings(
                        auction,
                        (head, snapshot) ->
                                Views.forOperator(AuctionState.of(head, snapshot.standings()), snapshot.now()));
    }

    /** Returns an auction's whole log, oldest first, across rounds. An unknown auction has none. */
    public Page<TimelineEntry> timeline(AuctionId auction, Paging paging) {
        return new LogPages(parts.lookups()).timeline(auction, paging);
    }

    /**
     * Folds an auction's log and compares the result with its stored state. Bidding may go on meanwhile.
     *
     * @return a sentence for each difference: none if all is well
     * @throws RefusedException if the auction does not exist
     */
    public List<String> verify(AuctionId auction) {
        return new LogPages(parts.lookups())
                .verify(auction)
                .orElseThrow(
                        () -> new RefusedException(Reason.UNKNOWN_AUCTION, "Auction " + auction + " was not verified"));
    }

    /** Stops a live auction's clock. It refuses bids and cannot close until it is resumed. */
    public ActionResult pause(AuctionId auction, UserId operator, String why) {
        return act(auction, new Command.Pause(), operator, why);
    }

    /** Restarts the clock. The end moves by the time paused. */
    public ActionResult resume(AuctionId auction, UserId operator, String why) {
        return act(auction, new Command.Resume(), operator, why);
    }

    /** Closes an auction without a sale or, between rounds, calls off its pending relist. */
    public ActionResult cancel(AuctionId auction, UserId operator, String why) {
        return act(auction, new Command.Cancel(), operator, why);
    }

    /** Closes an auction on the bids that it has. It is not relisted by rule. */
    public ActionResult endNow(AuctionId auction, UserId operator, String why) {
        return act(auction, new Command.EndNow(), operator, why);
    }

    /** Moves the end to a future instant. That also revives an auction whose end has passed but that is not yet closed. */
    public ActionResult moveEnd(AuctionId auction, Instant end, UserId operator, String why) {
        return act(auction, new Command.MoveEnd(end), operator, why);
    }

    /**
     * Moves the end of many auctions, as after an outage. Each is moved or refused on its own, and closed ones stay
     * closed. Do it from a house built {@link HouseBuilder#withoutCloser}, before others start and close what is overdue.
     */
    public Map<AuctionId, ActionResult> moveEnds(
            Collection<AuctionId> auctions, Instant end, UserId operator, String why) {
        Command move = new Command.Signed(new Command.MoveEnd(end), new Audit(operator, why));
        return parts.actOnAll(auctions, auction -> move);
    }

    /** Replaces the terms, before the first bid. The format, direction, currency and seller must stay. */
    public ActionResult revise(AuctionId auction, Terms terms, UserId operator, String why) {
        return act(auction, new Command.Revise(Checks.present("terms", terms)), operator, why);
    }

    /** Eases an unmet reserve, upward in a reverse auction. If the leader's maximum reaches it, so does the price. */
    public ActionResult lowerReserve(AuctionId auction, Money reserve, UserId operator, String why) {
        return act(auction, new Command.LowerReserve(Checks.present("reserve", reserve)), operator, why);
    }

    /** Bars a user from an auction for good, voids their bids and replays the rest. */
    public ActionResult removeBidder(AuctionId auction, UserId bidder, UserId operator, String why) {
        return act(auction, new Command.RemoveBidder(Checks.present("bidder", bidder)), operator, why);
    }

    /**
     * Voids one bid and replays the rest.
     *
     * @param entry the bid's number in the timeline, or on its receipt
     */
    public ActionResult voidBid(AuctionId auction, long entry, UserId operator, String why) {
        return act(auction, new Command.VoidBid(entry), operator, why);
    }

    /** Awards a rank-only lot whose terms leave that to the buyer, to any supplier with a final bid, at that bid. */
    public ActionResult award(AuctionId auction, UserId supplier, UserId operator, String why) {
        return act(auction, new Command.AwardTo(Checks.present("supplier", supplier)), operator, why);
    }

    /** Awards such a lot to nobody. */
    public ActionResult declineBids(AuctionId auction, UserId operator, String why) {
        return act(auction, new Command.DeclineBids(), operator, why);
    }

    /** Marks all that one buyer won as paid. That frees their limit and, after the last buyer, allows a purge. */
    public ActionResult settle(AuctionId auction, UserId buyer, UserId operator, String why) {
        return act(auction, new Command.Settle(Checks.present("buyer", buyer)), operator, why);
    }

    /** Voids one buyer's unpaid sale. It names them, so that a late repeat cannot void the sale that followed. */
    public ActionResult voidSale(AuctionId auction, UserId buyer, UserId operator, String why) {
        return act(auction, new Command.VoidSale(Checks.present("buyer", buyer)), operator, why);
    }

    /**
     * Offers an unsold lot to the best bidder who has not had their chance, at their own best bid. While that offer is
     * open, this changes nothing; once it is declined or has expired, the next call goes to the next bidder. A lot
     * of several units takes no such offer.
     */
    public ActionResult offerSecondChance(AuctionId auction, Duration validFor, UserId operator, String why) {
        return act(auction, new Command.MakeOffer(validFor), operator, why);
    }

    /** Starts a new round of a closed, unsold lot now, under the last round's terms and for as long. */
    public ActionResult relist(AuctionId auction, UserId operator, String why) {
        return act(auction, new Command.StartRound(Optional.empty()), operator, why);
    }

    /** Starts a new round under new terms. The format, direction, currency and seller must stay. */
    public ActionResult relist(AuctionId auction, Terms terms, UserId operator, String why) {
        return act(auction, new Command.StartRound(Optional.of(Checks.present("terms", terms))), operator, why);
    }

    /**
     * Takes over a live auction from another system, wholly or not at all. No subscriber hears of its past. Importing
     * the same again changes nothing, whatever has happened since.
     *
     * @throws RefusedException if the bids do not lead to what the old system shows, saying where; if they lie in the
     *     future; if the id is taken; or if the house is busy
     */
    public ActionResult.Done importAuction(AuctionImport source) {
        return adopt(source, false);
    }

    /** Returns or throws what {@link #importAuction} would, and stores nothing. */
    public ActionResult.Done dryRunImport(AuctionImport source) {
        return adopt(source, true);
    }

    private ActionResult.Done adopt(AuctionImport source, boolean dryRun) {
        Decision.Applied rebuilt = Importing.rebuild(Checks.present("source", source));
        ActionResult result = parts.path().run(OpeningTask.adopt(rebuilt, dryRun));
        if (result instanceof ActionResult.Refused refused) {
            String cause =
                    refused.reason() == Reason.NOT_STARTED ? ": its start or its last bid lies in the future" : "";
            throw new RefusedException(refused.reason(), "Auction " + source.id() + " was not imported" + cause);
        }
        return result.orThrow();
    }

    private ActionResult act(AuctionId auction, Command command, UserId operator, String why) {
        return parts.act(auction, new Command.Signed(command, new Audit(operator, why)));
    }
}
