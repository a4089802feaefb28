/** Outcry's locks in Redis. */
@NullMarked
package dev.outcry.redis;

import org.jspecify.annotations.NullMarked;
