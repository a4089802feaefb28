/** Runnable programs to copy from. */
@NullMarked
package dev.outcry.examples;

import org.jspecify.annotations.NullMarked;
