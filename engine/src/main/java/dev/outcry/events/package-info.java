/**
 * What a host is told of its auctions. Events are read off the log, so only what was committed is ever told.
 *
 * <p>An {@link dev.outcry.events.Event} is for the host's own code and holds secrets. A {@link
 * dev.outcry.events.PublicEvent} can go to any visitor. Both are immutable.
 */
@NullMarked
package dev.outcry.events;

import org.jspecify.annotations.NullMarked;
