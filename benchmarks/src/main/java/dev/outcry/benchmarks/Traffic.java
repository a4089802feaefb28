package dev.outcry.benchmarks;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/** One run's stream of bids to one contender. It counts all that were accepted, those of the warm-up too. */
final class Traffic {
    private final Contender contender;
    private final Workload workload;
    private final AtomicLong sent = new AtomicLong();
    private final LongAdder accepted = new LongAdder();

    Traffic(Contender contender, Workload workload) {
        this.contender = contender;
        this.workload = workload;
    }

    /** Creates the auctions, applies the load and verifies what was stored. */
    static Result run(Contender contender, Workload workload, Load load, Timing timing) {
        contender.create(workload);
        Traffic traffic = new Traffic(contender, workload);
        Result result = load.apply(traffic, timing);
        contender.verify(workload, traffic.accepted());
        return result;
    }

    Answer bid() {
        return bidOn(workload.pick());
    }

    Answer bidOn(int auction) {
        Answer answer = contender.place(workload.bid(auction, sent.incrementAndGet()));
        if (answer == Answer.ACCEPTED) {
            accepted.increment();
        }
        return answer;
    }

    long accepted() {
        return accepted.sum();
    }

    void acceptedElsewhere(long bids) {
        accepted.add(bids);
    }

    Contender.Address address() {
        return contender.address();
    }
}
