package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.Position;
import dev.outcry.Reason;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Open bidding for several units. Each bidder has one live bid, which they may improve but never take back. */
record UnitBidding(Ladder ladder) implements Bidding {
    /** A skipped bid must move on by a step, since the same bid again would only go to the back of its price. */
    @Override
    public OptionalLong nextValid(Board board, Optional<Standing.Stake> own) {
        OptionalLong least = priceOfEntry(board);
        if (own.isEmpty() || !ladder.clears(own.get().amount(), least)) {
            return least;
        }
        return own.get().isSkipped()
                ? ladder.nextAfter(own.get().amount())
                : OptionalLong.of(own.get().amount());
    }

    /** The bids ahead keep what they hold, so it must pass the first whose units leave too few. */
    @Override
    public OptionalLong priceToFit(Ranking ranking, Standing.Stake stake) {
        int spare = ladder.terms().quantity() - stake.units().orElseThrow().asked();
        return ladder.nextAfter(ranking.holderOf(spare + 1).amount());
    }

    @Override
    public Decision place(Draft draft, Bid bid) {
        long amount = bid.amount().minorUnits();
        Optional<Standing.Stake> own = draft.stakeOf(bid.bidder());
        int heldBefore = own.isPresent() ? own.get().unitsHeld() : 0;
        boolean isRepeat = own.isPresent() && isRepeatOf(own.get(), bid);
        if (isRepeat && heldBefore > 0) {
            return draft.refuse(Reason.ALREADY_LEADING);
        }
        boolean isWorse = own.isPresent() && ladder.beats(own.get().amount(), amount);
        if (isRepeat || isWorse || !ladder.clears(amount, priceOfEntry(draft.board()))) {
            return draft.refuse(ladder.shortfall(), nextValid(draft.board(), own));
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

    /** A free unit goes at the start price. Once none is free, a bid must be a step past the worst winning one. */
    private OptionalLong priceOfEntry(Board board) {
        return board.unitsTaken() < ladder.terms().quantity()
                ? OptionalLong.of(board.startPrice())
                : ladder.nextAfter(board.listedPrice());
    }

    private static boolean isRepeatOf(Standing.Stake stake, Bid bid) {
        return stake.amount() == bid.amount().minorUnits()
                && stake.units().orElseThrow().equals(Placing.unitsOf(bid, stake.unitsHeld()));
    }
}
