package dev.outcry.house;

import dev.outcry.StoreException;
import dev.outcry.check.Checks;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.HouseMetrics;
import dev.outcry.spi.LockProvider;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Describes an {@link AuctionHouse}. The defaults suit production. Not thread-safe. */
public final class HouseBuilder {
    final BidRepository repository;
    final List<BidGuard> guards = new ArrayList<>();
    LockProvider locks;
    Duration patience = Duration.ofSeconds(10);
    int queueCapacity = 50_000;
    int writers = 2;
    boolean closer = true;
    Duration sweepInterval = Duration.ofSeconds(5);
    Duration watcherPatience = Duration.ofSeconds(5);
    Optional<RefusalListener> refusals = Optional.empty();
    Optional<HouseMetrics> metrics = Optional.empty();
    Optional<FraudOptions> fraud = Optional.empty();
    Supplier<Optional<Mishap>> mishaps = Optional::empty;

    private final Function<HouseBuilder, AuctionHouse> start;

    HouseBuilder(BidRepository repository, Function<HouseBuilder, AuctionHouse> start) {
        this.repository = repository;
        this.locks = repository.locks();
        this.start = start;
    }

    /** Uses other locks than the repository's own. Houses with different locks can share auctions safely. */
    public HouseBuilder locks(LockProvider provider) {
        locks = Checks.present("locks", provider);
        return this;
    }

    /** Sets how long a command may wait for its turn, its lock and the database before it is {@code BUSY}: 10 s. */
    public HouseBuilder patience(Duration wait) {
        patience = Checks.setting("patience", wait);
        return this;
    }

    /** Sets how many commands may wait at once: 50,000. One auction gets at most half of the places. */
    public HouseBuilder queueCapacity(int commands) {
        queueCapacity = Checks.within("queueCapacity", commands, 1, 10_000_000);
        return this;
    }

    /** Sets how many batches may be in flight: 2. The house needs a connection for each, and two more for lock waits. */
    public HouseBuilder writers(int threads) {
        writers = Checks.within("writers", threads, 1, 64);
        return this;
    }

    /** Sets how often the closer looks for deadlines that other processes left: every 5 s. */
    public HouseBuilder sweepInterval(Duration interval) {
        sweepInterval = Checks.setting("sweepInterval", interval);
        return this;
    }

    /** Sets how long a watcher may take over up to 1,000 bids' events before it is dropped as too slow: 5 s. */
    public HouseBuilder watcherPatience(Duration wait) {
        watcherPatience = Checks.setting("watcherPatience", wait);
        return this;
    }

    /** Leaves deadlines to other houses, or to the host's own calls of {@link AuctionHouse#runDue}. */
    public HouseBuilder withoutCloser() {
        closer = false;
        return this;
    }

    /** Adds a check of the host's own. Guards run in the order added, until one refuses. */
    public HouseBuilder guard(BidGuard guard) {
        guards.add(Checks.present("guard", guard));
        return this;
    }

    /** Has a listener told of the bids that this house refuses, which are stored nowhere. */
    public HouseBuilder onRefusal(RefusalListener listener) {
        refusals = Optional.of(Checks.present("listener", listener));
        return this;
    }

    /** Has the house keep bids' contexts and look for shill bidding. It does neither by default. */
    public HouseBuilder fraud(FraudOptions options) {
        fraud = Optional.of(Checks.present("options", options));
        return this;
    }

    /** Asks before each bid, on its caller's thread, whether to stage a mishap. It is meant for the test kit. */
    public HouseBuilder mishaps(Supplier<Optional<Mishap>> next) {
        mishaps = Checks.present("mishaps", next);
        return this;
    }

    /** Has the house measure itself. Without this it measures nothing. */
    public HouseBuilder metrics(HouseMetrics hook) {
        metrics = Optional.of(Checks.present("hook", hook));
        return this;
    }

    /**
     * Starts the house.
     *
     * @throws StoreException if the database cannot be reached, or its schema is missing or incompatible
     */
    public AuctionHouse build() {
        repository.requireReady();
        return start.apply(this);
    }
}
