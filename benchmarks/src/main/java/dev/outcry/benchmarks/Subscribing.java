package dev.outcry.benchmarks;

import dev.outcry.events.Event;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** What one durable subscriber costs a hot auction, and whether delivery keeps up with it. */
final class Subscribing {
    private Subscribing() {}

    static void run(Bench bench) {
        // This first run warms up delivery, which no other scenario uses.
        subscribed(bench, new Timing(Duration.ZERO, bench.options().jit().dividedBy(2)));
        Result alone = bench.outcry(Workload.HOT, Load.closedLoop(64));
        Run run = subscribed(bench, bench.options().measure());
        double share = run.result().acceptedPerSecond() / alone.acceptedPerSecond();
        Findings.add(
                bench,
                "64 callers, one auction, with a durable subscriber",
                "%s against %s accepted/s: %s"
                        .formatted(
                                Metric.ACCEPTED.show(run.result()),
                                Metric.ACCEPTED.show(alone),
                                Figures.percent(share)),
                "70%",
                share >= 0.7);
        Findings.add(
                bench,
                "Delivery when the bids stop",
                "%s bids behind, caught up in %s"
                        .formatted(Figures.count((double) run.behind()), Figures.time((double) run.catchUpNanos())),
                "under a quarter of a second's bids",
                run.behind() < run.result().acceptedPerSecond() / 4);
    }

    private static Run subscribed(Bench bench, Timing timing) {
        try (Outcry outcry = bench.freshOutcry()) {
            AtomicLong delivered = new AtomicLong();
            AtomicLong lastSequence = new AtomicLong();
            outcry.house().events().subscribe("benchmark", event -> {
                if (event instanceof Event.BidPlaced && event.sequence() > lastSequence.get()) {
                    lastSequence.set(event.sequence());
                    delivered.incrementAndGet();
                }
            });
            outcry.create(Workload.HOT);
            Traffic traffic = new Traffic(outcry, Workload.HOT);
            Result result = Load.closedLoop(64).apply(traffic, timing);
            long behind = traffic.accepted() - delivered.get();
            long catchUp =
                    Stopwatch.time(() -> Expect.eventually("delivery", () -> delivered.get() == traffic.accepted()));
            outcry.verify(Workload.HOT, traffic.accepted());
            return new Run(result, behind, catchUp);
        }
    }

    private record Run(Result result, long behind, long catchUpNanos) {}
}
