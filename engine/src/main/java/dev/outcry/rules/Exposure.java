package dev.outcry.rules;

import dev.outcry.Direction;
import dev.outcry.Money;
import dev.outcry.Terms;
import java.util.Optional;

/** What a bidder stands to pay. It follows from the state alone, so being outbid or settling frees it at once. */
public final class Exposure {
    private Exposure() {}

    /** Returns whether bids on these terms count against a limit. A supplier in a reverse auction pays nothing. */
    public static boolean arisesUnder(Terms terms) {
        return terms.direction() == Direction.ASCENDING;
    }

    /**
     * Returns their maximum where they lead, their sealed bid, quantity times price for any bid on several units, the cost
     * of their takes or of their unsettled win, or else zero. It is at most {@link Money#MAX_MINOR_UNITS}.
     */
    public static long of(Head head, Standing standing) {
        Optional<Standing.Stake> stake = standing.stakeIn(head.round().number());
        if (stake.isEmpty() || !arisesUnder(head.terms())) {
            return 0;
        }
        if (head.isDecided()) {
            return stake.get().stage() == Standing.Stage.WON ? stake.get().cost() : 0;
        }
        return Bidding.under(head.terms()).exposure(head.board(), standing.paddle(), stake.get());
    }
}
