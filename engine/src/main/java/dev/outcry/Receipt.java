package dev.outcry;

import java.time.Instant;

/**
 * Proof of an accepted bid, for its bidder.
 *
 * @param entry the bid's number in the auction's log, by which it can be retracted or voided
 * @param amount the amount bid or, on a clock, the price that the taker got
 * @param units how many the bid is for or, on a clock, how many the taker got
 * @param at when the bid was accepted, by the database's clock
 */
public record Receipt(
        AuctionId auction, int round, long entry, int paddle, Money amount, int units, RequestId request, Instant at) {
    @Override
    public String toString() {
        return "Receipt[" + auction + ", round=" + round + ", entry=" + entry + ", paddle=" + paddle + ", at=" + at
                + "]";
    }
}
