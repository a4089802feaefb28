package dev.outcry.rules;

import dev.outcry.Outcome;
import dev.outcry.ReserveState;
import dev.outcry.Status;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * The saleroom's board: how the bidding stands. Every log entry carries the board as it left it, so that history,
 * events and the fold read off what was decided and never decide it again.
 *
 * @param status never {@link Status#ENDED}, which only the clock can tell
 * @param lead of bidding for a single unit; empty before a bid, while sealed, and always when rank-only
 * @param uptake of several units or of a clock; empty before a bid, while sealed, and wherever there is a lead
 * @param acceptedBids every bid accepted in the round
 * @param shownBids those that stand and that the public has seen
 */
public record Board(
        Status status,
        long startPrice,
        Optional<Lead> lead,
        Optional<Uptake> uptake,
        ReserveState reserve,
        long acceptedBids,
        long shownBids,
        Instant endsAt,
        Optional<Outcome> outcome) {
    /** Returns the price that bids have made, if the public may see one. */
    public OptionalLong price() {
        return lead.isPresent() || uptake.isPresent() ? OptionalLong.of(listedPrice()) : OptionalLong.empty();
    }

    /** Returns the visible price or, while there is none, the start price. */
    public long listedPrice() {
        if (lead.isPresent()) {
            return lead.get().price();
        }
        return uptake.isPresent() ? uptake.get().price() : startPrice;
    }

    public OptionalInt leader() {
        return lead.isPresent() ? OptionalInt.of(lead.get().paddle()) : OptionalInt.empty();
    }

    /** Returns how many units the public can see to be held. */
    public int unitsTaken() {
        if (lead.isPresent()) {
            return 1;
        }
        return uptake.isPresent() ? uptake.get().units() : 0;
    }

    /** Returns whether the price and the leader are those of another board. */
    public boolean showsSameLeadAs(Board other) {
        return listedPrice() == other.listedPrice() && leader().equals(other.leader());
    }

    /** Returns whether the public could not tell this board from another. */
    public boolean looksLike(Board other) {
        return shownBids == other.shownBids
                && showsSameLeadAs(other)
                && uptake.equals(other.uptake)
                && status == other.status
                && reserve == other.reserve
                && endsAt.equals(other.endsAt)
                && outcome.equals(other.outcome);
    }

    static Board blank(Terms terms, Status status, Instant endsAt) {
        ReserveState reserve = terms.reserve().isEmpty()
                ? ReserveState.NONE
                : Bidding.under(terms).unmetReserve();
        return new Board(
                status,
                terms.startPrice().minorUnits(),
                Optional.empty(),
                Optional.empty(),
                reserve,
                0,
                0,
                endsAt,
                Optional.empty());
    }

    boolean isLedBy(int paddle) {
        return lead.isPresent() && lead.get().paddle() == paddle;
    }

    Board ledBy(Optional<Lead> newLead, Ladder ladder) {
        return new Board(
                status,
                startPrice,
                newLead,
                uptake,
                ladder.reserveState(newLead),
                acceptedBids,
                shownBids,
                endsAt,
                outcome);
    }

    Board takenUp(Optional<Uptake> newUptake) {
        return new Board(status, startPrice, lead, newUptake, reserve, acceptedBids, shownBids, endsAt, outcome);
    }

    /** Returns this board saying whether its reserve, if it has one, was met. */
    Board disclosing(boolean met) {
        ReserveState told = met ? ReserveState.MET : ReserveState.NOT_MET;
        return reserve == ReserveState.NONE
                ? this
                : new Board(status, startPrice, lead, uptake, told, acceptedBids, shownBids, endsAt, outcome);
    }

    /** Counts one more bid, which the public may or may not see. */
    Board countingBid(boolean shown) {
        return new Board(
                status,
                startPrice,
                lead,
                uptake,
                reserve,
                acceptedBids + 1,
                shownBids + (shown ? 1 : 0),
                endsAt,
                outcome);
    }

    Board showing(long bids) {
        return new Board(status, startPrice, lead, uptake, reserve, acceptedBids, bids, endsAt, outcome);
    }

    Board in(Status newStatus) {
        return new Board(newStatus, startPrice, lead, uptake, reserve, acceptedBids, shownBids, endsAt, outcome);
    }

    Board endingAt(Instant end) {
        return new Board(status, startPrice, lead, uptake, reserve, acceptedBids, shownBids, end, outcome);
    }

    Board closedAs(Outcome result) {
        return new Board(
                Status.CLOSED, startPrice, lead, uptake, reserve, acceptedBids, shownBids, endsAt, Optional.of(result));
    }
}
