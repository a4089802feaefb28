package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.ReserveState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Standard and proxy bidding for a single unit. The board's lead is all that a bid has to beat. */
record OpenBidding(Ladder ladder) implements Bidding {
    @Override
    public OptionalLong nextValid(Board board, Optional<Standing.Stake> own) {
        return board.lead().isEmpty() ? OptionalLong.of(board.startPrice()) : ladder.nextAfter(board.listedPrice());
    }

    @Override
    public Decision place(Draft draft, Bid bid) {
        Board before = draft.board();
        Fact fact = Placing.factOf(draft, bid, Optional.empty());
        int paddle = fact.paddle().orElseThrow();
        long amount = bid.amount().minorUnits();
        boolean exact = fact.kind() == EntryKind.EXACT_BID;
        boolean byLeader = before.isLedBy(paddle);
        OptionalLong least = nextValid(before, Optional.empty());
        if (!byLeader && !ladder.clears(amount, least)) {
            return draft.refuse(ladder.shortfall(), least);
        }
        Optional<Lead> lead = new Contest(ladder).after(before.lead(), paddle, amount, exact);
        if (lead.isEmpty()) {
            return exact && before.reserve() == ReserveState.NOT_MET
                    ? draft.refuse(ladder.shortfall(), OptionalLong.of(ladder.improve(before.listedPrice(), 1)))
                    : draft.refuse(Reason.ALREADY_LEADING);
        }
        Board after = before.ledBy(lead, ladder);
        boolean moved = !after.showsSameLeadAs(before);
        // The leader's own bid gives rivals nothing new to answer, unless it puts the lot on the market.
        boolean callsForAnswer = byLeader ? after.reserve() != before.reserve() : moved;
        after = after.countingBid(moved || !byLeader);
        draft.record(fact, callsForAnswer ? Timing.softClose(draft, after) : after);
        return draft.done();
    }

    @Override
    public Board correct(Draft draft) {
        Replay replay = new Replay(draft.state(), draft.roundLog());
        Stakes.restate(draft, replay.stakes());
        Board after = draft.board().showing(replay.shownBids()).ledBy(replay.lead(), ladder);
        return after.showsSameLeadAs(draft.board()) ? after : Timing.softClose(draft, after);
    }

    @Override
    public Hammer hammer(Draft draft) {
        Optional<Lead> lead = draft.board().lead();
        List<Hammer.Win> wins = lead.filter(best -> ladder.meetsReserve(best.price())).stream()
                .map(best -> Hammer.Win.ofOneUnit(best.paddle(), best.price()))
                .toList();
        return Hammer.of(draft.board(), lead.isPresent(), wins);
    }

    @Override
    public Position position(Board board, int paddle, Standing.Stake stake) {
        return board.isLedBy(paddle) ? Position.WINNING : Position.OUTBID;
    }

    @Override
    public long exposure(Board board, int paddle, Standing.Stake stake) {
        return board.isLedBy(paddle) ? stake.amount() : 0;
    }

    @Override
    public ReserveState unmetReserve() {
        return ReserveState.NOT_MET;
    }

    @Override
    public Needs needsToClose() {
        return Needs.LEADER;
    }
}
