package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.Position;
import dev.outcry.SealedPrice;
import dev.outcry.Units;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Sealed bidding, for one unit or several. Until the close, nothing that anybody gets depends on a rival's bid. */
record SealedBidding(Ladder ladder) implements Bidding {
    @Override
    public OptionalLong nextValid(Board board, Optional<Standing.Stake> own) {
        return OptionalLong.of(board.startPrice());
    }

    @Override
    public Decision place(Draft draft, Bid bid) {
        if (!ladder.reaches(bid.amount().minorUnits(), ladder.start())) {
            return draft.refuse(ladder.shortfall(), OptionalLong.of(ladder.start()));
        }
        Optional<Units> units = isForOneUnit() ? Optional.empty() : Optional.of(Placing.unitsOf(bid, 0));
        draft.record(Placing.factOf(draft, bid, units), draft.board().countingBid(true));
        return draft.done();
    }

    @Override
    public Board correct(Draft draft) {
        List<LogEntry> left = Stakes.replay(draft);
        return draft.board().showing(left.size());
    }

    /** A best bid that misses the reserve stays sealed. */
    @Override
    public Hammer hammer(Draft draft) {
        if (!isForOneUnit()) {
            return Allocation.atTheClose(draft);
        }
        List<Standing> bids = draft.bestFirst();
        if (bids.isEmpty() || !ladder.meetsReserve(amountOf(bids.get(0)))) {
            return Hammer.of(draft.board(), !bids.isEmpty(), List.of());
        }
        long price = amountOf(bids.get(0));
        if (ladder.terms().sealedPrice() == SealedPrice.SECOND) {
            price = ladder.better(bids.size() > 1 ? amountOf(bids.get(1)) : ladder.start(), ladder.leastSalePrice());
        }
        int winner = bids.get(0).paddle();
        Board unsealed = draft.board().ledBy(Optional.of(Lead.outright(winner, price)), ladder);
        return Hammer.of(unsealed, true, List.of(Hammer.Win.ofOneUnit(winner, price)));
    }

    @Override
    public Position position(Board board, int paddle, Standing.Stake stake) {
        return Position.PENDING;
    }

    private boolean isForOneUnit() {
        return ladder.terms().quantity() == 1;
    }

    private static long amountOf(Standing standing) {
        return standing.stake().orElseThrow().amount();
    }
}
