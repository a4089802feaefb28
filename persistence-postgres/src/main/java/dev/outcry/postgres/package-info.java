/** Outcry on PostgreSQL. */
@NullMarked
package dev.outcry.postgres;

import org.jspecify.annotations.NullMarked;
