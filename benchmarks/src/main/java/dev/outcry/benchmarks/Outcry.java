package dev.outcry.benchmarks;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Terms;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.BidRepository;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;

/** Outcry through its public API, with default settings. */
final class Outcry implements Contender {
    private final String prefix;
    private final BidRepository repository;
    private final AuctionHouse house;
    private final Runnable cleanUp;

    private Outcry(Store store, String prefix, Runnable cleanUp) {
        this.prefix = prefix;
        this.repository = store.open(prefix);
        this.house = AuctionHouse.builder(repository).build();
        this.cleanUp = cleanUp;
    }

    /** Starts on tables of its own, which it drops when closed. */
    static Outcry fresh(Store store) {
        String prefix = Store.freshPrefix();
        return new Outcry(store, prefix, () -> store.drop(prefix));
    }

    static Outcry joining(Store store, String prefix) {
        return new Outcry(store, prefix, () -> {});
    }

    AuctionHouse house() {
        return house;
    }

    @Override
    public void create(Workload workload) {
        Terms terms = workload.terms();
        Crowd.share(64, workload.auctions(), number -> house.create(Workload.auction(number), terms));
    }

    @Override
    public Answer place(Bid bid) {
        return Answer.of(house.place(bid));
    }

    @Override
    public void verify(Workload workload, long accepted) {
        LongAdder stored = new LongAdder();
        Crowd.share(4, workload.auctions(), number -> {
            AuctionId auction = Workload.auction(number);
            Expect.equal("differences from the log", List.of(), house.admin().verify(auction));
            stored.add(house.admin().inspect(auction).orElseThrow().acceptedBids());
        });
        Expect.equal("stored bids", accepted, stored.sum());
    }

    @Override
    public Address address() {
        return new Address(prefix, Optional.empty());
    }

    @Override
    public void close() {
        house.close();
        repository.close();
        cleanUp.run();
    }
}
