/** Three JVMs on a real database, under faults. {@link dev.outcry.torture.Torture} runs them, and each is a {@link dev.outcry.torture.Host}. */
@NullMarked
package dev.outcry.torture;

import org.jspecify.annotations.NullMarked;
