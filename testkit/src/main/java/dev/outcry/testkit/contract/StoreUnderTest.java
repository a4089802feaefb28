package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;
import java.time.Clock;
import java.util.Optional;

/** Supplies the repositories for one test class, whose tests run one after another. */
@FunctionalInterface
public interface StoreUnderTest<R extends BidRepository> extends AutoCloseable {
    /**
     * Returns a repository that is ready and holds nothing. The suite does not close it, and passes the same clock to
     * every test of a class, so one repository may be emptied and returned again.
     *
     * @param clock what the store must take its time from; if empty, its own clock
     */
    R emptied(Optional<Clock> clock);

    /** Runs before each test. A store that needs a server asks for it here, as a {@link Prerequisite}. */
    default void checkPrerequisites() {}

    /** Frees what was opened, after the last test. */
    @Override
    default void close() {}
}
