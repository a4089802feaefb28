package dev.outcry.rules;

/**
 * What the public sees in place of a leader, in a lot of several units or on a clock.
 *
 * @param units how many are held or, after the close, sold
 * @param price the uniform price, the worst winning bid, or the last price taken
 */
public record Uptake(int units, long price) {}
