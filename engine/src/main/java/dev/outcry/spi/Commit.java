package dev.outcry.spi;

import dev.outcry.StoreException;

/** What became of a commit. */
public sealed interface Commit {
    /** It is stored, and survives a crash. */
    record Committed() implements Commit {}

    /** Nothing is stored, because somebody else got there first. Reading again may help. */
    record Conflict() implements Commit {}

    /** Nothing is stored, because the store rejected something in it. */
    record Failed(StoreException cause) implements Commit {}

    /** No answer came. It may be stored, or not, or be about to be. */
    record Unknown() implements Commit {}
}
