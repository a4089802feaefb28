package dev.outcry.rules;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.PriceMove;
import dev.outcry.Reason;
import dev.outcry.Sale;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Decides every command. It is pure: the same state, command and time give the same decision, on any thread.
 *
 * <p>It neither stores nor locks, and it does not recognise a repeated request id: {@code AuctionHouse} does those.
 * Time never runs backward within an auction, so a {@code now} before the last entry counts as that entry's time.
 */
public final class BidEngine {
    private BidEngine() {}

    /** Decides a new auction. It is refused if its end has already passed. */
    public static Decision create(AuctionId id, Terms terms, Instant now) {
        return begin(Lifecycle.open(id, terms, Optional.empty(), now));
    }

    /** Decides a new lot of a sale. {@link Links} says what a linked lot's later decisions mean for the others. */
    public static Decision create(Sale.Lot lot, Instant now) {
        return begin(Lifecycle.open(lot.id(), lot.terms(), Optional.of(lot.placement()), now));
    }

    private static Decision begin(Draft draft) {
        if (!draft.board().endsAt().isAfter(draft.now())) {
            return draft.refuse(Reason.END_TOO_EARLY);
        }
        Lifecycle.advance(draft);
        return draft.done();
    }

    /** Decides a bid from someone whom nothing outside the auction restricts. */
    public static Decision compute(AuctionState state, Bid bid, Instant now) {
        return compute(state, new Command.Place(bid, Clearance.FREE), now);
    }

    /** Decides any command but a correction, which needs the log. */
    public static Decision compute(AuctionState state, Command command, Instant now) {
        return compute(state, command, List.of(), now);
    }

    /**
     * Decides a command, after doing what the clock has made due.
     *
     * @param roundLog every entry of the current round, if the command {@link #needs} them
     */
    public static Decision compute(AuctionState state, Command command, List<LogEntry> roundLog, Instant now) {
        Draft draft = new Draft(state, roundLog, now);
        if (advancesFirst(command)) {
            Lifecycle.advance(draft);
        }
        return decide(draft, command);
    }

    /**
     * Returns whether what is due happens before this command. Only moving the end goes first, so that an operator can
     * rescue an auction whose end passed in an outage.
     */
    public static boolean advancesFirst(Command command) {
        return !(unsigned(command) instanceof Command.MoveEnd);
    }

    /**
     * Returns when a bid would first be decided otherwise than now, with nothing but time passing, if ever. It is no later
     * than now if something is due.
     */
    public static Optional<Instant> steadyUntil(Head head, Instant now) {
        Optional<Instant> nextTick =
                PriceClock.of(head).flatMap(clock -> clock.nextMove(now)).map(PriceMove::at);
        Optional<Instant> window = head.terms()
                .softClose()
                .map(rule -> head.board().endsAt().minus(rule.window()))
                .filter(now::isBefore);
        return earlier(head.nextTransition(), earlier(nextTick, window));
    }

    private static Optional<Instant> earlier(Optional<Instant> one, Optional<Instant> other) {
        return one.isEmpty() || (other.isPresent() && other.get().isBefore(one.get())) ? other : one;
    }

    /** Returns the user whose own standing a command needs. */
    public static Optional<UserId> userOf(Command command) {
        return unsigned(command) instanceof Command.ForUser personal ? Optional.of(personal.user()) : Optional.empty();
    }

    /** Returns how much of the auction must be at hand to decide a command. */
    public static Needs needs(Head head, Command command, Instant now) {
        Command plain = unsigned(command);
        if (plain instanceof Command.Retract
                || plain instanceof Command.VoidBid
                || plain instanceof Command.RemoveBidder) {
            return Needs.ROUND_LOG;
        }
        if (plain instanceof Command.MakeOffer || plain instanceof Command.Revise) {
            return Needs.ALL_STANDINGS;
        }
        if (head.board().status() == Status.CLOSED && !head.isDue(now) && !head.awaitsAward()) {
            return Needs.OWN_STANDING;
        }
        boolean mayClose = plain instanceof Command.Cancel
                || plain instanceof Command.EndNow
                || plain instanceof Command.AwardTo
                || plain instanceof Command.DeclineBids
                || (plain instanceof Command.Place place && place.bid().kind() == Bid.Kind.BUY_NOW)
                || head.statusAt(now) == Status.ENDED;
        if (mayClose) {
            return Closing.needs(head);
        }
        return plain instanceof Command.Place place
                ? Bidding.under(head.terms()).needsToPlace(head.board(), place.bid())
                : Needs.OWN_STANDING;
    }

    private static Command unsigned(Command command) {
        return command instanceof Command.Signed signed ? unsigned(signed.command()) : command;
    }

    private static Decision decide(Draft draft, Command command) {
        if (command instanceof Command.Place place) {
            return Placing.place(draft, place.bid(), place.clearance());
        } else if (command instanceof Command.Advance) {
            return draft.done();
        } else if (command instanceof Command.Signed signed) {
            draft.signAs(signed.audit());
            return decide(draft, signed.command());
        } else if (command instanceof Command.Pause) {
            return Timing.pause(draft);
        } else if (command instanceof Command.Resume) {
            return Timing.resume(draft);
        } else if (command instanceof Command.MoveEnd move) {
            return Timing.moveEnd(draft, move.end());
        } else if (command instanceof Command.ExtendTo extension) {
            return Links.extend(draft, extension.end());
        } else if (command instanceof Command.Cancel) {
            return Closing.cancel(draft);
        } else if (command instanceof Command.EndNow) {
            return Closing.endNow(draft);
        } else if (command instanceof Command.Revise revise) {
            return Revisions.revise(draft, revise.terms());
        } else if (command instanceof Command.LowerReserve lower) {
            return Revisions.lowerReserve(draft, lower.reserve());
        } else if (command instanceof Command.LowerMaximum lower) {
            return Revisions.lowerMaximum(draft, lower.user(), lower.maximum());
        } else if (command instanceof Command.Retract retract) {
            return Corrections.retract(draft, retract.user(), retract.entry());
        } else if (command instanceof Command.VoidBid voiding) {
            return Corrections.voidBid(draft, voiding.entry());
        } else if (command instanceof Command.RemoveBidder removal) {
            return Corrections.removeBidder(draft, removal.user());
        } else if (command instanceof Command.Settle settle) {
            return Awards.settle(draft, settle.user());
        } else if (command instanceof Command.VoidSale voiding) {
            return Awards.voidSale(draft, voiding.user());
        } else if (command instanceof Command.AwardTo award) {
            return BuyersChoice.award(draft, award.user());
        } else if (command instanceof Command.DeclineBids) {
            return BuyersChoice.decline(draft);
        } else if (command instanceof Command.MakeOffer offer) {
            return SecondChance.offer(draft, offer.validFor());
        } else if (command instanceof Command.AcceptOffer accept) {
            return SecondChance.acceptOffer(draft, accept.user(), accept.clearance());
        } else if (command instanceof Command.DeclineOffer decline) {
            return SecondChance.declineOffer(draft, decline.user());
        } else if (command instanceof Command.StartRound round) {
            return Relisting.byHand(draft, round.terms());
        } else if (command instanceof Command.Invite invite) {
            return Admission.invite(draft, invite.user(), invite.invited());
        } else if (command instanceof Command.RecordDeposit deposit) {
            return Deposits.record(draft, deposit.user(), deposit.reference());
        } else if (command instanceof Command.Erase erase) {
            return Erasure.erase(draft, erase.user(), erase.pseudonym());
        }
        throw new AssertionError(command);
    }
}
