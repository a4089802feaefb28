/** Checks what callers and subscribers saw during a run with faults against what the store holds afterwards. */
@NullMarked
package dev.outcry.testkit.history;

import org.jspecify.annotations.NullMarked;
