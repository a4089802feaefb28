package dev.outcry.jdbc.sql;

import dev.outcry.spi.Premises;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The database's clock, or a test's in its place. Thread-safe. */
public final class StoreClock {
    /** A reading that is older, or that took longer, says too little about the present. */
    private static final long MAX_AGE_NANOS = Duration.ofSeconds(1).toNanos();

    private static final long MAX_TRIP_NANOS = Duration.ofMillis(20).toNanos();
    /** NTP lets two machines' clocks drift apart by at most one part in this many. */
    private static final long DRIFT = 1_000;

    private final String select;
    private final Optional<Clock> testClock;
    private volatile Optional<Reading> last = Optional.empty();

    StoreClock(Dialect dialect, Optional<Clock> testClock) {
        this.select = dialect.clock();
        this.testClock = testClock;
    }

    /** Asks for the time behind whatever else is waiting. The answer is there once the transaction has been flushed. */
    public Supplier<Instant> ask(Transaction transaction) {
        List<Instant> answer = new ArrayList<>(1);
        if (testClock.isEmpty()) {
            transaction.query(Sql.of(select), Row::time, answer);
        }
        return () -> orTestTime(() -> answer.get(0));
    }

    /**
     * Asks for the time as the first column of another query, since a statement costs more than either. This is the reading
     * that {@link #estimate} carries forward.
     *
     * @param rest the query after its {@code SELECT}, which must find at least one row
     */
    public <T> Supplier<Instant> askWith(
            Transaction transaction, String rest, Row.Mapper<T> mapper, Collection<T> into) {
        List<Instant> answer = new ArrayList<>(1);
        long askedAt = System.nanoTime();
        transaction.query(
                Sql.of("SELECT (" + select + "), " + rest),
                row -> {
                    answer.add(row.time());
                    keep(answer.get(0), askedAt);
                    return mapper.map(row);
                },
                into);
        return () -> orTestTime(() -> answer.get(0));
    }

    /** Returns the database's time, unless a test clock stands in for it. */
    public Instant orTestTime(Supplier<Instant> databaseTime) {
        return testTime().orElseGet(databaseTime);
    }

    /** Returns a time that the clock has only just passed, if a recent reading tells. */
    public Optional<Instant> estimate() {
        return testTime().or(() -> last.flatMap(Reading::carriedForward));
    }

    /** Has a transaction fail as a conflict unless the clock is where a batch presumed. */
    public void require(Transaction transaction, Premises premises) {
        Sql condition = testTime()
                .map(time -> Sql.of(premises.holdAt(time) ? "TRUE" : "FALSE"))
                .orElseGet(() -> transaction.dialect().clockWithin(premises.from(), premises.until()));
        transaction.require(condition);
    }

    private Optional<Instant> testTime() {
        return testClock.map(clock -> clock.instant().truncatedTo(ChronoUnit.MICROS));
    }

    private void keep(Instant time, long askedAt) {
        long now = System.nanoTime();
        if (now - askedAt <= MAX_TRIP_NANOS) {
            last = Optional.of(new Reading(time, now));
        }
    }

    private record Reading(Instant time, long at) {
        Optional<Instant> carriedForward() {
            long age = System.nanoTime() - at;
            return age > MAX_AGE_NANOS
                    ? Optional.empty()
                    : Optional.of(time.plusNanos(age - age / DRIFT).truncatedTo(ChronoUnit.MICROS));
        }
    }
}
