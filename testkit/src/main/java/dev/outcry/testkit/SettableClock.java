package dev.outcry.testkit;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicReference;

/** A clock that stands still until it is moved. Any store takes one in place of its own. Thread-safe. */
public final class SettableClock extends Clock {
    private final AtomicReference<Instant> time;
    private final ZoneId zone;

    private SettableClock(AtomicReference<Instant> time, ZoneId zone) {
        this.time = time;
        this.zone = zone;
    }

    public static SettableClock at(Instant time) {
        return new SettableClock(new AtomicReference<>(requireNonNull(time, "time")), ZoneOffset.UTC);
    }

    /** Jumps to a time, earlier or later. It runs nothing that falls due: {@link TestHouse#advance} does that. */
    public void set(Instant newTime) {
        time.set(requireNonNull(newTime, "time"));
    }

    /** Jumps by a span, as {@link #set} does. */
    public void advance(Duration span) {
        time.updateAndGet(now -> now.plus(span));
    }

    @Override
    public Instant instant() {
        return requireNonNull(time.get());
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    /** Returns a clock in another zone that moves with this one. */
    @Override
    public SettableClock withZone(ZoneId other) {
        return new SettableClock(time, requireNonNull(other, "zone"));
    }

    @Override
    public String toString() {
        return "SettableClock[" + instant() + "]";
    }
}
