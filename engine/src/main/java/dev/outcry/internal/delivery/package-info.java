/** Takes committed events to durable subscribers and to live watchers, off the write path. */
@NullMarked
package dev.outcry.internal.delivery;

import org.jspecify.annotations.NullMarked;
