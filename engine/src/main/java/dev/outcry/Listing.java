package dev.outcry;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a list of auctions shows of one. It holds no secret.
 *
 * @param price the visible price or, while there is none, the start price
 */
public record Listing(
        AuctionId id,
        int round,
        Status status,
        Money price,
        OptionalInt leaderPaddle,
        long bidCount,
        ReserveState reserve,
        Instant endsAt,
        Optional<Outcome> outcome) {}
