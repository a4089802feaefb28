package dev.outcry;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One line of the public bid history. It holds no secret: a leading maximum is listed at the price that it produced.
 *
 * @param entry the log entry behind the line; a bid shares it with the automatic bid that it set off
 * @param amount empty for a sealed or rank-only bid
 * @param units how many the bid is for or took; empty where the amount is, and in bidding for a single unit
 * @param automatic whether Outcry made the bid, for the owner of a maximum
 * @param voided whether a correction has since taken the bid out of the auction
 */
public record HistoryLine(
        long entry,
        int paddle,
        Optional<Money> amount,
        OptionalInt units,
        boolean automatic,
        boolean voided,
        Instant at) {}
