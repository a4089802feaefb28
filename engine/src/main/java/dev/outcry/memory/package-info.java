/** A store that lives in the heap, for tests and demonstrations. */
@NullMarked
package dev.outcry.memory;

import org.jspecify.annotations.NullMarked;
