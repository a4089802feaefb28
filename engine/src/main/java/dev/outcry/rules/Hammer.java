package dev.outcry.rules;

import dev.outcry.Outcome;
import java.util.List;

/** What the bids of a round come to at its close. */
record Hammer(Board board, Outcome outcome, List<Win> wins) {
    /** Sells to the winners. Where there are bids and no winner, only the reserve can have stood in the way. */
    static Hammer of(Board board, boolean anyBid, List<Win> wins) {
        Outcome unsold = anyBid ? Outcome.RESERVE_NOT_MET : Outcome.NO_BIDS;
        return new Hammer(board.disclosing(!wins.isEmpty()), wins.isEmpty() ? unsold : Outcome.SOLD, wins);
    }

    /** Units that go to one paddle at one price. */
    record Win(int paddle, Portion portion) {
        static Win ofOneUnit(int paddle, long price) {
            return new Win(paddle, new Portion(1, price));
        }
    }
}
