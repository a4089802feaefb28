package dev.outcry;

import java.time.Instant;

/**
 * A clock's next move, unless it is paused or sold out first.
 *
 * @param at by the database's clock
 * @param price the price from then on
 */
public record PriceMove(Instant at, Money price) {}
