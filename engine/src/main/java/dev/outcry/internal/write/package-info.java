/** The one write path: queue, lock, read, compute, commit, answer. */
@NullMarked
package dev.outcry.internal.write;

import org.jspecify.annotations.NullMarked;
