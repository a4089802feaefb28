/**
 * The auction rules, as pure functions. {@link dev.outcry.rules.BidEngine} is the way in.
 *
 * <p>Nothing here knows a clock, a random source, a thread or a store, and every public type is immutable. Amounts are
 * minor units of the auction's currency. States and log entries hold secrets, and keep them out of {@code toString()}.
 */
@NullMarked
package dev.outcry.rules;

import org.jspecify.annotations.NullMarked;
