package dev.outcry.house;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Receipt;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.internal.Threads;
import dev.outcry.internal.fraud.Adviser;
import dev.outcry.internal.fraud.Patrol;
import dev.outcry.internal.fraud.Scorer;
import dev.outcry.internal.fraud.Tracer;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Stores;
import java.util.concurrent.CompletableFuture;

/** One house's fraud machinery. Unless the host has turned it on, it starts no thread and keeps no context. */
final class FraudDesk {
    private static final int SCORING_THREADS = 2;

    private final boolean enabled;
    private final FraudOptions options;
    private final Adviser adviser;
    private final Patrol patrol;

    FraudDesk(Parts parts, HouseBuilder settings) {
        Stores stores = parts.stores();
        this.enabled = settings.fraud.isPresent();
        this.options = settings.fraud.orElseGet(() -> FraudOptions.defaults().onDemandOnly());
        this.adviser = new Adviser(stores.findings(), options.secondOpinion, parts.threads());
        this.patrol = new Patrol(
                new Scorer(stores, options.weights, adviser),
                new Tracer(stores.traces(), options.fingerprints),
                new Patrol.Settings(options.automatic, options.pace, settings.sweepInterval));
    }

    void start(Events events, Threads threads) {
        if (enabled) {
            patrol.start(threads);
        }
        if (options.automatic) {
            events.subscribe(Fraud.SUBSCRIBER, SubscriberOptions.defaults().withThreads(SCORING_THREADS), patrol);
        }
    }

    /** Has a bid's context kept if the bid is accepted. */
    CompletableFuture<BidResult> follow(Bid bid, CompletableFuture<BidResult> answer) {
        if (!enabled || bid.context().isEmpty()) {
            return answer;
        }
        return answer.thenApply(result -> {
            if (result instanceof BidResult.Accepted accepted) {
                Receipt receipt = accepted.receipt();
                patrol.note(
                        new ReadSet.Paddle(bid.auction(), receipt.paddle()),
                        bid.context().orElseThrow(),
                        receipt.at());
            }
            return result;
        });
    }

    boolean isEnabled() {
        return enabled;
    }

    Patrol patrol() {
        return patrol;
    }

    void close() {
        patrol.stop();
        adviser.close();
    }
}
