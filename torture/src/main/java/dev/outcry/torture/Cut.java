package dev.outcry.torture;

/** The ways in which a {@link Proxy} breaks a connection that carries a commit. */
enum Cut {
    /** The commit never arrives. */
    BEFORE,
    /** The commit arrives, and both ends are cut while the server works on it. */
    DURING,
    /** The server commits, and its answer is dropped. */
    AFTER,
    /** The client is cut off, and the commit arrives after it has given up. */
    LATE
}
