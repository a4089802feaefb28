package dev.outcry;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a list of auctions shows of one. It holds no secret.
 *
 * @param price the visible price or, while there is none, the start price; in a clock's events, the last price taken
 * @param unitsTaken how many units the bids that the public can see hold
 */
public record Listing(
        AuctionId id,
        int round,
        Status status,
        Money price,
        OptionalInt leaderPaddle,
        long bidCount,
        int unitsTaken,
        ReserveState reserve,
        Instant endsAt,
        Optional<Outcome> outcome) {}
