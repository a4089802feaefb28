package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.Position;
import dev.outcry.Reason;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Open bidding for several units. Each bidder has one live bid, which they may improve but never take back. */
record UnitBidding(Ladder ladder) implements Bidding {
    /** A free unit goes at the start price. Once none is free, a bid must be a step past the worst winning one. */
    @Override
    public OptionalLong nextValid(Board board, Optional<Standing.Stake> own) {
        OptionalLong least = board.unitsTaken() < ladder.terms().quantity()
                ? OptionalLong.of(board.startPrice())
                : ladder.nextAfter(board.listedPrice());
        return own.isPresent() && ladder.clears(own.get().amount(), least)
                ? OptionalLong.of(own.get().amount())
                : least;
    }

    @Override
    public Decision place(Draft draft, Bid bid) {
        long amount = bid.amount().minorUnits();
        Optional<Standing.Stake> own = draft.stakeOf(bid.bidder());
        int heldBefore = own.isPresent() ? own.get().unitsHeld() : 0;
        if (own.isPresent() && isRepeatOf(own.get(), bid)) {
            return heldBefore > 0 ? draft.refuse(Reason.ALREADY_LEADING) : refuseRepeat(draft, amount);
        }
        OptionalLong least = nextValid(draft.board(), own);
        if (!ladder.clears(amount, least)) {
            return draft.refuse(ladder.shortfall(), least);
        }
        if (own.isPresent() && bid.units() < own.get().units().orElseThrow().asked()) {
            return draft.refuse(Reason.FEWER_UNITS);
        }
        int paddle = draft.paddleFor(bid.bidder());
        Contender entrant = new Contender(paddle, amount, draft.head().tip().entry() + 1, Placing.unitsOf(bid, 0));
        Allocation allocation = Allocation.of(
                draft.state().ranking().replacing(own.map(old -> Contender.of(paddle, old)), Optional.of(entrant)),
                ladder);
        int held = allocation.unitsGainedBy(paddle);
        // A new bid takes its own time, and may be all or nothing, so it could otherwise be a way out of an old one.
        if (held < heldBefore) {
            return draft.refuse(Reason.FEWER_UNITS);
        }
        List<Allocation.Change> rivals = allocation.changesBut(paddle);
        Board after = draft.board().takenUp(allocation.uptake(ladder.start())).countingBid(true);
        boolean callsForAnswer = !rivals.isEmpty() || (heldBefore == 0 && held > 0);
        draft.record(
                Placing.factOf(draft, bid, Optional.of(Placing.unitsOf(bid, held))),
                callsForAnswer ? Timing.softClose(draft, after) : after);
        rivals.forEach(change -> draft.record(change.fact()));
        return draft.done();
    }

    @Override
    public Board correct(Draft draft) {
        List<LogEntry> left = Stakes.replay(draft);
        Allocation allocation = Allocation.of(draft.state().ranking(), ladder);
        allocation.changes().forEach(change -> draft.record(change.fact()));
        Board after = draft.board().showing(left.size()).takenUp(allocation.uptake(ladder.start()));
        boolean moved = !allocation.changes().isEmpty()
                || !after.uptake().equals(draft.board().uptake());
        return moved ? Timing.softClose(draft, after) : after;
    }

    @Override
    public Hammer hammer(Draft draft) {
        return Allocation.atTheClose(draft);
    }

    @Override
    public Position position(Board board, int paddle, Standing.Stake stake) {
        return stake.unitsHeld() > 0 ? Position.WINNING : Position.OUTBID;
    }

    @Override
    public boolean keepsRanking() {
        return true;
    }

    /** The same bid again would only go to the back of its price. */
    private Decision refuseRepeat(Draft draft, long amount) {
        OptionalLong least = nextValid(draft.board(), Optional.empty());
        return draft.refuse(ladder.shortfall(), ladder.clears(amount, least) ? ladder.nextAfter(amount) : least);
    }

    private static boolean isRepeatOf(Standing.Stake stake, Bid bid) {
        return stake.amount() == bid.amount().minorUnits()
                && stake.units().orElseThrow().equals(Placing.unitsOf(bid, stake.unitsHeld()));
    }
}
