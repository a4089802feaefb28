/**
 * The values that a host hands to Outcry and gets back: ids, money, terms, bids, results and views.
 *
 * <p>All are immutable and safe to share between threads. One that holds a maximum, a reserve, a sealed amount or a
 * user id leaves it out of {@code toString()}, so logging a value gives nothing away.
 */
@NullMarked
package dev.outcry;

import org.jspecify.annotations.NullMarked;
