package dev.outcry.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;

/** How callers send bids. */
interface Load {
    Result apply(Traffic traffic, Timing timing);

    static Load closedLoop(int callers) {
        return (traffic, timing) -> Callers.closedLoop(callers, timing, traffic::bid);
    }

    static Load fixedRate(int callers, double perSecond) {
        return (traffic, timing) -> Callers.fixedRate(callers, perSecond, timing, traffic::bid);
    }

    /** Sends 64 callers to the first auction, and measures only 200 bids a second on the others. */
    static Load besideStorm(int quietAuctions) {
        return (traffic, timing) -> {
            CompletableFuture<Result> storm = Crowd.start(() -> Callers.closedLoop(64, timing, () -> traffic.bidOn(0)));
            Result quiet = Callers.fixedRate(
                    16,
                    200,
                    timing,
                    () -> traffic.bidOn(1 + ThreadLocalRandom.current().nextInt(quietAuctions)));
            storm.join();
            return quiet;
        };
    }

    /** Sends one bid from each caller at the same moment, in waves until the time is up. */
    static Load bursts(int callers) {
        return (traffic, timing) -> {
            Callers.burst(callers, traffic::bid);
            long end = System.nanoTime() + timing.measured().toNanos();
            List<Result> waves = new ArrayList<>();
            do {
                waves.add(Callers.burst(callers, traffic::bid));
            } while (System.nanoTime() - end < 0);
            return Result.sum(waves, waves.stream().mapToLong(Result::nanos).sum());
        };
    }
}
