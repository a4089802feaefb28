/** The limits on what a host passes in, which every layer checks alike. It is not exported. */
@NullMarked
package dev.outcry.check;

import org.jspecify.annotations.NullMarked;
