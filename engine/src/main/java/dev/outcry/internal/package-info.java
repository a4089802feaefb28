/** The machinery behind a house. It is not exported, and changes without notice. */
@NullMarked
package dev.outcry.internal;

import org.jspecify.annotations.NullMarked;
