package dev.outcry.testkit;

import static java.util.Objects.requireNonNull;

import dev.outcry.house.AuctionHouse;
import dev.outcry.house.HouseBuilder;
import dev.outcry.house.Mishap;
import dev.outcry.memory.InMemoryBidRepository;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * A real house whose time passes only when a test says so, so that a week's auction takes milliseconds.
 *
 * <pre>{@code
 * try (TestHouse test = TestHouse.inMemory()) {
 *     test.house().create(lot, terms);
 *     test.house().place(bid);
 *     test.advance(Duration.ofDays(7));
 *     List<Award> awards = test.house().admin().inspect(lot).orElseThrow().awards();
 * }
 * }</pre>
 *
 * <p>Any thread may use the house, and one at a time may advance it.
 */
public final class TestHouse implements AutoCloseable {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
    private static final Duration DRAIN_LIMIT = Duration.ofSeconds(30);

    private final Queue<Mishap> mishaps = new ConcurrentLinkedQueue<>();
    private final AuctionHouse house;
    private final SettableClock clock;

    private TestHouse(HouseBuilder builder, SettableClock clock) {
        this.house = builder.withoutCloser()
                .mishaps(() -> Optional.ofNullable(mishaps.poll()))
                .build();
        this.clock = clock;
    }

    /** Starts a house on an empty in-memory store, at midnight UTC on 1 January 2030. */
    public static TestHouse inMemory() {
        SettableClock clock = SettableClock.at(START);
        return start(AuctionHouse.builder(InMemoryBidRepository.create(clock)), clock);
    }

    /**
     * Starts a house on any store, with its closer turned off. The repository stays the caller's to close.
     *
     * @param clock the one that the builder's repository was given
     */
    public static TestHouse start(HouseBuilder builder, SettableClock clock) {
        requireNonNull(clock, "clock");
        return new TestHouse(builder, clock);
    }

    public AuctionHouse house() {
        return house;
    }

    public SettableClock clock() {
        return clock;
    }

    /** Has the next bid meet a mishap, at once and whatever its auction. Each call is good for one bid, in order. */
    public void failNextBid(Mishap mishap) {
        mishaps.add(requireNonNull(mishap, "mishap"));
    }

    /** Lets a span of time pass, as {@link #advanceTo} does. A span of zero just drains the subscribers. */
    public void advance(Duration span) {
        advanceTo(clock.instant().plus(span));
    }

    /**
     * Steps the clock through every deadline up to a time, that time included, and runs what is due at each. So every
     * start, close and relist is recorded at its own time, as under a closer that is never late. This house's durable
     * subscribers are drained at each step; an event that one fails on comes again once the clock has passed its back-off.
     *
     * @throws IllegalArgumentException if the time has already passed
     * @throws IllegalStateException if something that is due does not happen, or a subscriber never finishes
     */
    public void advanceTo(Instant target) {
        if (target.isBefore(clock.instant())) {
            throw new IllegalArgumentException("time cannot advance backward, to " + target);
        }
        Optional<Instant> next = settle();
        while (next.isPresent() && !next.get().isAfter(target)) {
            Instant deadline = next.get();
            if (deadline.isAfter(clock.instant())) {
                clock.set(deadline);
            }
            next = settle();
            if (next.equals(Optional.of(deadline))) {
                throw new IllegalStateException("What was due at " + deadline
                        + " did not happen: the repository runs on another clock, or the auction is locked");
            }
        }
        clock.set(target);
        settle();
    }

    @Override
    public void close() {
        house.close();
    }

    /** Returns the next deadline once the subscribers are done, since a handler may set one. */
    private Optional<Instant> settle() {
        house.runDue();
        if (!house.events().drain(DRAIN_LIMIT)) {
            throw new IllegalStateException("A subscriber is still at work after " + DRAIN_LIMIT.toSeconds() + " s");
        }
        return house.runDue();
    }
}
