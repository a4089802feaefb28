/** Reports an auction house to Micrometer. */
@NullMarked
package dev.outcry.micrometer;

import org.jspecify.annotations.NullMarked;
