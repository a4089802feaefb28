package dev.outcry.rules;

import dev.outcry.Format;
import dev.outcry.Outcome;
import dev.outcry.ReserveState;
import dev.outcry.Status;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The saleroom's board: how the bidding stands. Every log entry carries the board as it left it, so that history,
 * events and the fold read off what was decided and never decide it again.
 *
 * @param status never {@link Status#ENDED}, which only the clock can tell
 * @param lead empty before a bid, and while sealed
 * @param acceptedBids every bid accepted in the round
 * @param shownBids those that stand and that the public has seen
 */
public record Board(
        Status status,
        long startPrice,
        Optional<Lead> lead,
        ReserveState reserve,
        long acceptedBids,
        long shownBids,
        Instant endsAt,
        Optional<Outcome> outcome) {

    /** Returns the visible price or, while there is none, the start price. */
    public long listedPrice() {
        return lead.isPresent() ? lead.get().price() : startPrice;
    }

    public OptionalInt leader() {
        return lead.isPresent() ? OptionalInt.of(lead.get().paddle()) : OptionalInt.empty();
    }

    /** Returns whether the price and the leader are those of another board. */
    public boolean showsSameLeadAs(Board other) {
        return listedPrice() == other.listedPrice() && leader().equals(other.leader());
    }

    /** Returns whether the public could not tell this board from another. */
    public boolean looksLike(Board other) {
        return showsSameLeadAs(other)
                && status == other.status
                && reserve == other.reserve
                && shownBids == other.shownBids
                && endsAt.equals(other.endsAt)
                && outcome.equals(other.outcome);
    }

    static Board blank(Terms terms, Status status, Instant endsAt) {
        ReserveState reserve = terms.reserve().isEmpty()
                ? ReserveState.NONE
                : terms.format() == Format.SEALED ? ReserveState.UNDISCLOSED : ReserveState.NOT_MET;
        return new Board(
                status, terms.startPrice().minorUnits(), Optional.empty(), reserve, 0, 0, endsAt, Optional.empty());
    }

    Board ledBy(Optional<Lead> newLead, Ladder ladder) {
        return new Board(
                status, startPrice, newLead, ladder.reserveState(newLead), acceptedBids, shownBids, endsAt, outcome);
    }

    Board counting(long accepted, long shown) {
        return new Board(status, startPrice, lead, reserve, accepted, shown, endsAt, outcome);
    }

    Board in(Status newStatus) {
        return new Board(newStatus, startPrice, lead, reserve, acceptedBids, shownBids, endsAt, outcome);
    }

    Board endingAt(Instant end) {
        return new Board(status, startPrice, lead, reserve, acceptedBids, shownBids, end, outcome);
    }

    Board closedAs(Outcome result) {
        return new Board(
                Status.CLOSED, startPrice, lead, reserve, acceptedBids, shownBids, endsAt, Optional.of(result));
    }
}
