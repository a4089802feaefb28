package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.Outcome;
import dev.outcry.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Rank-only bidding. A supplier bids against their own last price, and no price ever reaches the board. */
record RankedBidding(Ladder ladder) implements Bidding {
    @Override
    public OptionalLong nextValid(Board board, Optional<Standing.Stake> own) {
        return own.isEmpty()
                ? OptionalLong.of(board.startPrice())
                : ladder.nextAfter(own.get().amount());
    }

    @Override
    public Decision place(Draft draft, Bid bid) {
        long amount = bid.amount().minorUnits();
        Optional<Standing.Stake> own = draft.stakeOf(bid.bidder());
        OptionalLong least = nextValid(draft.board(), own);
        if (!ladder.clears(amount, least)) {
            return draft.refuse(ladder.shortfall(), least);
        }
        Ranking ranking = draft.state().ranking();
        boolean changesRank = own.isEmpty()
                || ranking.rankOf(amount, Long.MAX_VALUE)
                        < ranking.rankOf(own.get().amount(), own.get().entry());
        Board after = draft.board().countingBid(true);
        draft.record(
                Placing.factOf(draft, bid, Optional.empty()), changesRank ? Timing.softClose(draft, after) : after);
        return draft.done();
    }

    @Override
    public Board correct(Draft draft) {
        List<Integer> before = paddlesByRank(draft);
        List<LogEntry> left = Stakes.replay(draft);
        Board after = draft.board().showing(left.size());
        return paddlesByRank(draft).equals(before) ? after : Timing.softClose(draft, after);
    }

    @Override
    public Hammer hammer(Draft draft) {
        List<Standing> bids = draft.bestFirst();
        if (ladder.terms().buyerAwards() && !bids.isEmpty()) {
            return new Hammer(draft.board(), Outcome.AWAITING_AWARD, List.of());
        }
        List<Hammer.Win> wins = bids.stream()
                .limit(1)
                .map(best -> Hammer.Win.ofOneUnit(
                        best.paddle(), best.stake().orElseThrow().amount()))
                .filter(win -> ladder.meetsReserve(win.portion().price()))
                .toList();
        return Hammer.of(draft.board(), !bids.isEmpty(), wins);
    }

    @Override
    public Position position(Board board, int paddle, Standing.Stake stake) {
        return Position.PENDING;
    }

    @Override
    public Board soldOn(Draft draft, Lead buyer) {
        return draft.board();
    }

    @Override
    public boolean keepsRanking() {
        return true;
    }

    @Override
    public boolean showsRank() {
        return true;
    }

    private static List<Integer> paddlesByRank(Draft draft) {
        return draft.bestFirst().stream().map(Standing::paddle).toList();
    }
}
