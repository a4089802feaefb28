package dev.outcry.spi;

/** The parts of a repository that lie beside the write path. Each is thread-safe, and each call commits on its own. */
public record Stores(
        Reader reader,
        Catalogue catalogue,
        Deadlines deadlines,
        Outbox outbox,
        Watchlists watchlists,
        Restrictions restrictions,
        Traces traces,
        Findings findings,
        Retention retention) {}
