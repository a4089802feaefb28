package dev.outcry.rules;

import dev.outcry.Direction;
import dev.outcry.Terms;
import java.util.Optional;

/** What a bidder stands to pay. It follows from the state alone, so being outbid or settling frees it at once. */
public final class Exposure {
    private Exposure() {}

    /** Returns whether bids on these terms count against a limit. A supplier in a reverse auction pays nothing. */
    public static boolean arisesUnder(Terms terms) {
        return terms.direction() == Direction.ASCENDING;
    }

    /** Returns their maximum where they lead, their sealed bid, the price of their unsettled win, or else zero. */
    public static long of(Head head, Standing standing) {
        Optional<Standing.Stake> stake = standing.stakeIn(head.round().number());
        if (stake.isEmpty() || !arisesUnder(head.terms())) {
            return 0;
        }
        return switch (Views.position(head, standing)) {
            case WINNING, PENDING -> stake.get().amount();
            case WON -> stake.get().stage() == Standing.Stage.WON ? head.board().listedPrice() : 0;
            case NOT_BIDDING, OUTBID, NOT_WON, REMOVED -> 0;
        };
    }
}
