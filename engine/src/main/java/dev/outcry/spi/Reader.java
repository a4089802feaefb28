package dev.outcry.spi;

/** Reads by key, for views. */
public interface Reader {
    /** Reads one consistent snapshot of what is committed, then the clock. It waits for no lock. */
    Snapshot read(ReadSet wanted);
}
