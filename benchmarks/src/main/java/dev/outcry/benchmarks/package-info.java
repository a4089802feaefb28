/** Measures Outcry, and the recipes that teams write without it, in one run. */
@NullMarked
package dev.outcry.benchmarks;

import org.jspecify.annotations.NullMarked;
