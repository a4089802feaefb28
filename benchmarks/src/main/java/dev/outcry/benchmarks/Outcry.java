package dev.outcry.benchmarks;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.Terms;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.BidRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Outcry through its public API, with default settings. */
final class Outcry implements Contender {
    private final Store store;
    private final String prefix;
    private final List<BidRepository> repositories = new ArrayList<>();
    private final List<AuctionHouse> houses = new ArrayList<>();
    private final Runnable cleanUp;

    private Outcry(Store store, String prefix, Runnable cleanUp) {
        this.store = store;
        this.prefix = prefix;
        this.cleanUp = cleanUp;
        addHouse();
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
        return houses.get(0);
    }

    @Override
    public void create(Workload workload) {
        Terms terms = workload.mix().terms();
        if (workload.mix().isLinked()) {
            house().sales().create(linkedSale(terms, workload.auctions()));
        } else {
            Crowd.share(64, workload.auctions(), number -> house().create(Workload.auction(number), terms));
        }
        if (workload.mix() == Mix.LIMITED) {
            Money limit = Workload.cents(Money.MAX_MINOR_UNITS);
            Crowd.share(4, Workload.BIDDERS, number -> house().bidders().setLimit(Workload.bidder(number), limit));
        }
        while (houses.size() < workload.houses()) {
            addHouse();
        }
    }

    @Override
    public Answer place(Bid bid) {
        return Answer.of(
                houses.get(ThreadLocalRandom.current().nextInt(houses.size())).place(bid));
    }

    @Override
    public void verify(Workload workload, long accepted) {
        LongAdder stored = new LongAdder();
        Crowd.share(4, workload.auctions(), number -> {
            AuctionId auction = Workload.auction(number);
            Expect.equal("differences from the log", List.of(), house().admin().verify(auction));
            stored.add(house().admin().inspect(auction).orElseThrow().acceptedBids());
        });
        Expect.equal("stored bids", accepted, stored.sum());
    }

    @Override
    public Address address() {
        return new Address(prefix, Optional.empty());
    }

    @Override
    public void close() {
        houses.forEach(AuctionHouse::close);
        repositories.forEach(BidRepository::close);
        cleanUp.run();
    }

    private void addHouse() {
        BidRepository repository = store.open(prefix);
        repositories.add(repository);
        houses.add(AuctionHouse.builder(repository).build());
    }

    private static Sale linkedSale(Terms terms, int lots) {
        Sale.Builder sale = Sale.builder(SaleId.of("linked"), terms);
        for (int first = 0; first < lots; first += Mix.LINKED_LOTS) {
            AuctionId[] group = IntStream.range(first, first + Mix.LINKED_LOTS)
                    .mapToObj(Workload::auction)
                    .toArray(AuctionId[]::new);
            Stream.of(group).forEach(sale::lot);
            sale.link(group);
        }
        return sale.build();
    }
}
