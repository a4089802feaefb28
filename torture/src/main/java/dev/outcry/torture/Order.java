package dev.outcry.torture;

/** What the torture tells a host, as a line on its standard input. The host answers each with a line. */
enum Order {
    /** Stop a writer that holds locks. The answer names an auction, and the version that the writer would give it. */
    CATCH_WRITER,
    /** Stop a writer that has committed and not yet answered. */
    CATCH_WRITER_AFTER_COMMIT,
    RELEASE_WRITER,
    /** Borrow every connection of the pool. That cannot be done if one has leaked. */
    TAKE_POOL,
    RETURN_POOL,
    /** Send no new bids, and get a final answer to the rest. */
    FINISH_BIDDING,
    CLOSE_HOUSE,
    CLOSE_POOL
}
