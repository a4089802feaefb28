package dev.outcry.benchmarks;

import dev.outcry.Bid;
import java.util.Optional;

/** One way to take bids: Outcry or a recipe. Thread-safe. */
interface Contender extends AutoCloseable {
    void create(Workload workload);

    /** Returns once the bid is committed or refused. */
    Answer place(Bid bid);

    /** Throws unless the store is consistent and holds exactly the bids that callers heard accepted. */
    void verify(Workload workload, long accepted);

    /** Returns what another process needs to bid on the same tables the same way. */
    Address address();

    @Override
    void close();

    /** The tables' prefix, and a baseline unless the contender is Outcry. */
    record Address(String prefix, Optional<Baseline> baseline) {}
}
