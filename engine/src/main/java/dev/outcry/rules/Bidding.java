package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.Position;
import dev.outcry.ReserveState;
import dev.outcry.Terms;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One way of bidding: all that differs between formats. Admission, time, deposits, relists and what follows the close
 * are the same for each, and ask here for the rest.
 */
sealed interface Bidding permits OpenBidding, SealedBidding, UnitBidding, ClockBidding, RankedBidding {
    static Bidding under(Terms terms) {
        Ladder ladder = new Ladder(terms);
        return switch (terms.format()) {
            case STANDARD, PROXY -> terms.quantity() > 1 ? new UnitBidding(ladder) : new OpenBidding(ladder);
            case SEALED -> new SealedBidding(ladder);
            case CLOCK -> new ClockBidding(ladder);
            case RANK_ONLY -> new RankedBidding(ladder);
        };
    }

    /** Returns the least that a bidder with a given stake may bid, if the board tells and there is any. */
    OptionalLong nextValid(Board board, Optional<Standing.Stake> own);

    /** Takes or refuses a bid that is in time, in the right currency and within the limit. Its entry comes first. */
    Decision place(Draft draft, Bid bid);

    /** Restates the stakes as they would be without the voided bids, and returns the board that they give. */
    Board correct(Draft draft);

    /** Says who has won what, now that bidding is over. */
    Hammer hammer(Draft draft);

    /** Returns where a stake stands while the round is undecided. */
    Position position(Board board, int paddle, Standing.Stake stake);

    /** Returns what a stake could cost its bidder while the round is undecided. */
    default long exposure(Board board, int paddle, Standing.Stake stake) {
        return stake.fullAmount();
    }

    /** Returns what a bidder could owe on this auction with one more bid. It depends on no rival's secret. */
    default long exposureWith(Draft draft, Bid bid) {
        return bid.amount().minorUnits() * bid.units();
    }

    /** Returns a price at which a {@link Standing.Stake#isSkipped skipped} stake would get its units, if any may be told. */
    default OptionalLong priceToFit(Ranking ranking, Standing.Stake stake) {
        return OptionalLong.empty();
    }

    /** Returns the board after the whole lot is sold by a second-chance offer. */
    default Board soldOn(Draft draft, Lead buyer) {
        return draft.board().ledBy(Optional.of(buyer), draft.ladder());
    }

    /** Returns what the public is told of a reserve before any bid. */
    default ReserveState unmetReserve() {
        return ReserveState.UNDISCLOSED;
    }

    /** Returns whether every bid consults the {@link AuctionState#ranking}, so that the state must keep it. */
    default boolean keepsRanking() {
        return false;
    }

    default boolean showsRank() {
        return false;
    }

    default Needs needsToPlace(Board board, Bid bid) {
        return keepsRanking() ? Needs.ALL_STANDINGS : Needs.OWN_STANDING;
    }

    default Needs needsToClose() {
        return Needs.ALL_STANDINGS;
    }
}
