package dev.outcry.house;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.Reason;
import dev.outcry.check.Checks;
import dev.outcry.internal.write.BidTask;
import dev.outcry.spi.ReadSet;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Where a bid meets the host's code: guards before the queue, futures and the refusal listener after the commit. */
final class BidDesk {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final int REFUSAL_BACKLOG = 10_000;

    private final Parts parts;
    private final FraudDesk fraud;
    private final List<BidGuard> guards;
    private final Optional<RefusalListener> listener;
    private final Supplier<Optional<Mishap>> mishaps;
    private final ExecutorService refusals;

    BidDesk(Parts parts, FraudDesk fraud, HouseBuilder settings) {
        this.parts = parts;
        this.fraud = fraud;
        this.guards = List.copyOf(settings.guards);
        this.listener = settings.refusals;
        this.mishaps = settings.mishaps;
        this.refusals = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(REFUSAL_BACKLOG),
                parts.threads().named("refusals"),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Returns a future that completes on a writer. */
    CompletableFuture<BidResult> submit(Bid bid) {
        Checks.present("bid", bid);
        long arrived = System.nanoTime();
        CompletableFuture<BidResult> answer =
                mishaps.get().map(mishap -> stage(mishap, bid)).orElseGet(() -> queue(bid));
        if (listener.isEmpty()) {
            return answer;
        }
        return answer.thenApply(result -> {
            if (result instanceof BidResult.Refused refusal) {
                Duration waited = Duration.ofNanos(System.nanoTime() - arrived);
                refusals.execute(() -> tell(bid, refusal, waited));
            }
            return result;
        });
    }

    /** Returns a future that the host may chain anything onto. */
    CompletableFuture<BidResult> submitDetached(Bid bid) {
        CompletableFuture<BidResult> answer = submit(bid);
        return answer.isDone() ? answer : answer.whenCompleteAsync((result, fault) -> {}, parts.callbacks());
    }

    void close() {
        refusals.shutdown();
    }

    private CompletableFuture<BidResult> queue(Bid bid) {
        return fraud.follow(bid, parts.probes().bid(parts.path(), new BidTask(bid, screen(bid))));
    }

    private CompletableFuture<BidResult> stage(Mishap mishap, Bid bid) {
        return switch (mishap) {
            case BUSY -> {
                Instant now = parts.lookups().read(new ReadSet()).now();
                yield CompletableFuture.completedFuture(
                        new BidResult.Refused(Reason.BUSY, now, Optional.empty(), Optional.empty()));
            }
            case UNKNOWN_BUT_STORED -> queue(bid).thenCompose(lost -> unknown(bid));
            case UNKNOWN_AND_NOT_STORED -> unknown(bid);
        };
    }

    private static CompletableFuture<BidResult> unknown(Bid bid) {
        return CompletableFuture.failedFuture(new OutcomeUnknownException(bid.auction()));
    }

    private BidTask.Verdict screen(Bid bid) {
        try {
            for (BidGuard guard : guards) {
                Optional<String> code = guard.refuse(bid);
                if (code.isPresent()) {
                    return new BidTask.Verdict(Optional.of(Reason.GUARD_REFUSED), code);
                }
            }
            return BidTask.Verdict.PASSED;
        } catch (RuntimeException fault) {
            LOG.log(Level.WARNING, () -> "A guard failed, so a bid on auction " + bid.auction() + " is refused", fault);
            return new BidTask.Verdict(Optional.of(Reason.GUARD_FAILED), Optional.empty());
        }
    }

    private void tell(Bid bid, BidResult.Refused refusal, Duration waited) {
        try {
            listener.orElseThrow().refused(bid, refusal, waited);
        } catch (RuntimeException fault) {
            LOG.log(Level.WARNING, "The refusal listener failed", fault);
        }
    }
}
