/** Keeps contexts and scores auctions, beside the write path. */
@NullMarked
package dev.outcry.internal.fraud;

import org.jspecify.annotations.NullMarked;
