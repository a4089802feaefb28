package dev.outcry.house;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.check.Checks;
import dev.outcry.internal.Closer;
import dev.outcry.internal.ElasticPool;
import dev.outcry.internal.Threads;
import dev.outcry.internal.write.ActionTask;
import dev.outcry.internal.write.Task;
import dev.outcry.internal.write.WritePath;
import dev.outcry.rules.Command;
import dev.outcry.spi.Stores;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The running machinery of one house, which its groups of operations share. */
record Parts(
        Stores stores,
        WritePath path,
        Closer closer,
        Lookups lookups,
        ElasticPool callbacks,
        Threads threads,
        Probes probes,
        Duration patience,
        int bulkSize) {
    private static final int MAX_CALLBACK_THREADS = 256;
    /** Enough to fill batches, and few enough that a bid is not kept waiting long behind them. */
    private static final int MAX_BULK_SIZE = 256;

    static Parts start(HouseBuilder settings) {
        Threads threads = new Threads();
        Stores stores = settings.repository.stores();
        Probes probes = new Probes(settings.metrics);
        WritePath path = WritePath.start(
                settings.repository,
                probes.locks(settings.locks),
                new WritePath.Settings(settings.writers, settings.queueCapacity, settings.patience),
                threads);
        probes.start(path, threads);
        int bulkSize = Math.max(1, Math.min(MAX_BULK_SIZE, settings.queueCapacity / 4));
        Closer closer = new Closer(probes.deadlines(stores.deadlines()), path, settings.sweepInterval, bulkSize);
        if (settings.closer) {
            closer.start(threads);
        }
        ElasticPool callbacks = new ElasticPool(threads.named("callback"), MAX_CALLBACK_THREADS);
        return new Parts(
                stores,
                path,
                closer,
                new Lookups(stores.reader(), closer),
                callbacks,
                threads,
                probes,
                settings.patience,
                bulkSize);
    }

    ActionResult act(AuctionId auction, Command command) {
        return path.run(new ActionTask(Checks.present("auction", auction), command));
    }

    Map<AuctionId, ActionResult> actOnAll(Collection<AuctionId> auctions, Function<AuctionId, Command> command) {
        return runOnAll(auctions, auction -> new ActionTask(auction, command.apply(auction)));
    }

    /** Runs a task on many auctions, in shared batches, without filling the queue. */
    <R> Map<AuctionId, R> runOnAll(Collection<AuctionId> auctions, Function<AuctionId, Task<R>> task) {
        List<AuctionId> ids =
                Checks.allPresent("auctions", auctions).stream().distinct().toList();
        Map<AuctionId, R> results = new LinkedHashMap<>();
        for (int from = 0; from < ids.size(); from += bulkSize) {
            Map<AuctionId, CompletableFuture<R>> answers = new LinkedHashMap<>();
            ids.subList(from, Math.min(from + bulkSize, ids.size()))
                    .forEach(id -> answers.put(id, path.submit(task.apply(id))));
            answers.forEach((id, answer) -> results.put(id, WritePath.await(answer)));
        }
        return Collections.unmodifiableMap(results);
    }

    /** Stops everything. The writers finish first, so that every answer still finds a thread to carry it. */
    void close(Runnable afterLastAnswer) {
        closer.stop();
        path.close();
        afterLastAnswer.run();
        callbacks.close();
        probes.stop();
        threads.awaitAll(patience);
    }
}
