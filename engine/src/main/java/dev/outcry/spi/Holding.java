package dev.outcry.spi;

import dev.outcry.rules.Head;
import dev.outcry.rules.Standing;

/** One user's standing, with the head of its auction. */
public record Holding(Head head, Standing standing) {}
