/** For a host's own tests: a clock that they set, a house that follows it, and assertions on results. */
@NullMarked
package dev.outcry.testkit;

import org.jspecify.annotations.NullMarked;
