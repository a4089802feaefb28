package dev.outcry.benchmarks;

import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.HdrHistogram.Histogram;

/** The ways to time a call from many threads. */
final class Callers {
    private Callers() {}

    /**
     * Each caller calls again as soon as it is answered. Throughput counts the answers inside the measured time. Latency
     * also counts those that came after it, or a caller that starved throughout would go unseen.
     */
    static Result closedLoop(int callers, Timing timing, Supplier<Answer> call) {
        long from = System.nanoTime() + timing.warmUp().toNanos();
        long until = from + timing.measured().toNanos();
        List<Result> each = Crowd.gather(callers, caller -> {
            Tally tally = new Tally();
            for (long sent = System.nanoTime(); sent - until < 0; ) {
                Answer answer = call.get();
                long answered = System.nanoTime();
                if (answered - from >= 0) {
                    tally.took(answered - sent);
                    if (answered - until < 0) {
                        tally.heard(answer);
                    }
                }
                sent = answered;
            }
            return tally.result();
        });
        return Result.sum(each, timing.measured().toNanos());
    }

    /** Latency runs from when a call was due, so a stall counts against every call that it held up. */
    static Result fixedRate(int callers, double perSecond, Timing timing, Supplier<Answer> call) {
        long start = System.nanoTime();
        long from = start + timing.warmUp().toNanos();
        long until = from + timing.measured().toNanos();
        AtomicLong calls = new AtomicLong();
        LongSupplier nextDue = () -> start + (long) (calls.getAndIncrement() * 1e9 / perSecond);
        List<Result> each = Crowd.gather(callers, caller -> {
            Tally tally = new Tally();
            for (long due = nextDue.getAsLong(); due - until < 0; due = nextDue.getAsLong()) {
                Crowd.waitUntil(due);
                Answer answer = call.get();
                if (due - from >= 0) {
                    tally.took(System.nanoTime() - due);
                    tally.heard(answer);
                }
            }
            return tally.result();
        });
        return Result.sum(each, System.nanoTime() - from);
    }

    /** Latency runs from the moment when all are let go. */
    static Result burst(int callers, Supplier<Answer> call) {
        AtomicLong released = new AtomicLong();
        Phaser gate = new Phaser(callers) {
            @Override
            protected boolean onAdvance(int phase, int parties) {
                released.compareAndSet(0, System.nanoTime());
                return false;
            }
        };
        List<Result> each = Crowd.gather(callers, caller -> {
            Tally tally = new Tally();
            gate.arriveAndAwaitAdvance();
            tally.heard(call.get());
            tally.took(System.nanoTime() - released.get());
            return tally.result();
        });
        return Result.sum(each, System.nanoTime() - released.get());
    }

    /** One caller's own counts, so that measuring adds no contention. */
    private static final class Tally {
        private final Histogram latency = Result.histogram();
        private long accepted;
        private long refused;
        private long busy;

        void took(long nanos) {
            latency.recordValue(nanos);
        }

        void heard(Answer answer) {
            switch (answer) {
                case ACCEPTED -> accepted++;
                case REFUSED -> refused++;
                case BUSY -> busy++;
            }
        }

        Result result() {
            return new Result(accepted, refused, busy, 0, latency);
        }
    }
}
