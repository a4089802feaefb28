package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.Position;
import dev.outcry.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Takes from a clock. A take cannot be outbid, and the last unit closes the auction. */
record ClockBidding(Ladder ladder) implements Bidding {
    /** A standing lists each price that its bidder took at, and every take writes it. */
    private static final int MAX_PRICES_PER_TAKER = 1_000;

    /** The time tells, and the board does not. */
    @Override
    public OptionalLong nextValid(Board board, Optional<Standing.Stake> own) {
        return OptionalLong.empty();
    }

    @Override
    public Decision place(Draft draft, Bid bid) {
        Portion taken = offerTo(draft, bid);
        if (taken.units() == 0) {
            return draft.refuse(Reason.TOO_MANY_UNITS);
        }
        List<Portion> earlier =
                draft.stakeOf(bid.bidder()).map(Standing.Stake::portions).orElse(List.of());
        if (taken.addedTo(earlier).size() > MAX_PRICES_PER_TAKER) {
            return draft.refuse(Reason.TOO_MANY_TAKES);
        }
        if (!ladder.reaches(bid.amount().minorUnits(), taken.price())) {
            return draft.refuse(ladder.shortfall(), OptionalLong.of(taken.price()));
        }
        Uptake uptake = new Uptake(draft.board().unitsTaken() + taken.units(), taken.price());
        draft.record(
                Placing.factOf(draft, bid, Optional.of(Placing.unitsOf(bid, taken.units()))),
                draft.board().takenUp(Optional.of(uptake)).countingBid(true));
        if (unitsLeft(draft.board()) == 0) {
            Closing.close(draft, Closing.Relists.NEVER);
        }
        return draft.done();
    }

    /** The units of a voided take go back on the clock, and every other take stays as it was. */
    @Override
    public Board correct(Draft draft) {
        List<Portion> takes = Stakes.replay(draft).stream().map(LogEntry::bid).toList();
        Optional<Uptake> uptake = takes.isEmpty()
                ? Optional.empty()
                : Optional.of(new Uptake(
                        Portion.unitsIn(takes), takes.get(takes.size() - 1).price()));
        return draft.board().showing(takes.size()).takenUp(uptake);
    }

    @Override
    public Hammer hammer(Draft draft) {
        List<Hammer.Win> wins = new ArrayList<>();
        for (Standing standing : draft.state().standings()) {
            standing.stakeIn(draft.round())
                    .ifPresent(stake ->
                            stake.portions().forEach(taken -> wins.add(new Hammer.Win(standing.paddle(), taken))));
        }
        return Hammer.of(draft.board(), !wins.isEmpty(), wins);
    }

    @Override
    public Position position(Board board, int paddle, Standing.Stake stake) {
        return Position.WINNING;
    }

    @Override
    public long exposure(Board board, int paddle, Standing.Stake stake) {
        return stake.cost();
    }

    @Override
    public long exposureWith(Draft draft, Bid bid) {
        return draft.stakeOf(bid.bidder()).map(Standing.Stake::cost).orElse(0L)
                + offerTo(draft, bid).cost();
    }

    @Override
    public Needs needsToPlace(Board board, Bid bid) {
        return bid.units() < unitsLeft(board) ? Needs.OWN_STANDING : needsToClose();
    }

    /** Returns what the clock would give a take right now. */
    private Portion offerTo(Draft draft, Bid bid) {
        long price = PriceClock.of(draft.head()).orElseThrow().priceAt(draft.now());
        return new Portion(Placing.unitsOf(bid, 0).shareOf(unitsLeft(draft.board())), price);
    }

    private int unitsLeft(Board board) {
        return ladder.terms().quantity() - board.unitsTaken();
    }
}
