package dev.outcry.torture;

import static java.time.Duration.ofMillis;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.RequestId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.testkit.history.Answer;
import dev.outcry.testkit.history.Workload;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** One host's bidders. They send each bid until its answer is final, and some bids again for no good reason. */
final class Callers {
    static final int BIDS_PER_REPORT = 100;

    private static final Workload WORKLOAD = new Workload(4);
    private static final int IN_FLIGHT = 500;
    private static final Duration TICK = ofMillis(10);

    private final Run run;
    private final AuctionHouse house;
    private final Journal journal;
    private final String name;
    private final Random random;
    private final AtomicInteger open = new AtomicInteger();
    private final Set<AuctionId> creating = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private volatile boolean stopping;
    private long placed;

    /** The name must differ for each life of each host, since it goes into the request ids. */
    Callers(Run run, AuctionHouse house, Journal journal, String name) {
        this.run = run;
        this.house = house;
        this.journal = journal;
        this.name = name;
        this.random = new Random(run.seed() + name.hashCode());
    }

    /** Sends again what an earlier life had no final answer to. */
    void resume(Path earlierJournal) {
        Set<Bid> unsettled = new LinkedHashSet<>();
        Journal.read(
                earlierJournal,
                call -> {
                    if (call.answer().isFinal()) {
                        unsettled.remove(call.bid());
                    } else {
                        unsettled.add(call.bid());
                    }
                },
                sighting -> {});
        unsettled.forEach(this::send);
    }

    /** Bids until {@link #finish}, and reports every hundredth bid. */
    void bid(Runnable report) {
        long perTick = Math.max(1, run.options().rate() * TICK.toMillis() / 1_000 / Run.HOSTS);
        while (!stopping) {
            long tick = run.elapsed().dividedBy(TICK);
            if (open.get() < IN_FLIGHT) {
                sendShared(tick);
            }
            for (int i = 0; i < perTick && open.get() < IN_FLIGHT; i++) {
                sendNew();
                if (placed % BIDS_PER_REPORT == 0) {
                    report.run();
                }
            }
            Waits.pause(TICK.multipliedBy(tick + 1).minus(run.elapsed()));
        }
        stopped.complete(true);
    }

    void finish() {
        stopping = true;
        Waits.forResult("the bidding stops", stopped);
        Waits.until("every bid has a final answer", Waits.LIMIT, () -> open.get() == 0 && creating.isEmpty());
    }

    /** Every host sends this same request at the same moment, as when a client retries through a load balancer. */
    private void sendShared(long tick) {
        send(WORKLOAD.bid(
                TICK.multipliedBy(tick), RequestId.of("all-" + tick), new SplittableRandom(run.seed() + tick)));
    }

    private void sendNew() {
        Bid bid = WORKLOAD.bid(run.elapsed(), RequestId.of(name + "-" + ++placed), random);
        send(bid);
        int whim = random.nextInt(100);
        if (whim == 0) {
            send(Workload.rivalOf(bid));
        } else if (whim == 1) {
            send(bid);
        } else if (whim == 2) {
            sendLater(bid, ofMillis(random.nextInt(2_000)));
        }
    }

    private void send(Bid bid) {
        open.incrementAndGet();
        long call = journal.sending(bid);
        var unused = house.placeAsync(bid)
                .handle((result, fault) -> fault == null ? Answer.of(result) : answerTo(fault))
                .thenAccept(answer -> hear(bid, call, answer))
                .exceptionally(Host::crash);
    }

    private void sendLater(Bid bid, Duration delay) {
        open.incrementAndGet();
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> {
                    send(bid);
                    open.decrementAndGet();
                });
    }

    private void hear(Bid bid, long call, Answer answer) {
        journal.heard(call, answer);
        if (!answer.isFinal()) {
            sendLater(bid, TICK);
        } else if (answer instanceof Answer.Refused refused
                && refused.reason() == Reason.UNKNOWN_AUCTION
                && creating.add(bid.auction())) {
            Waits.inBackground(() -> create(bid.auction()));
        }
        open.decrementAndGet();
    }

    /** If this does not get through, the next bid on the auction tries again. */
    private void create(AuctionId auction) {
        try {
            WORKLOAD.create(house, auction);
        } catch (RefusedException refused) {
            if (refused.reason() != Reason.BUSY) {
                throw refused;
            }
        } catch (OutcomeUnknownException unknown) {
            System.err.println(unknown.getMessage());
        } finally {
            creating.remove(auction);
        }
    }

    /** No fault of a run makes the database reject a bid, so every other exception is a finding. */
    private static Answer answerTo(Throwable fault) {
        Throwable cause = fault instanceof CompletionException ? fault.getCause() : fault;
        if (cause instanceof OutcomeUnknownException) {
            return new Answer.Unknown();
        }
        throw new IllegalStateException("A bid failed", cause);
    }
}
