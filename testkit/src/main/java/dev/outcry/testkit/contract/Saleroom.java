package dev.outcry.testkit.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Terms;
import dev.outcry.house.Admin;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.HouseBuilder;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.StoredHead;
import dev.outcry.testkit.SettableClock;
import dev.outcry.testkit.TestHouse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One test's store, clock and houses. Closing it verifies every stored auction against its log. Not thread-safe. */
public final class Saleroom implements AutoCloseable {
    /** Past 2038 and off the whole second, so that a store which narrows or rounds a time is caught. */
    public static final Instant START = Instant.parse("2040-03-09T12:00:00.123456Z");

    private final BidRepository repository;
    private final LockProvider locks;
    private final TestHouse main;
    private final List<AuctionHouse> others = new ArrayList<>();
    private int lots;

    /** Starts the main house, on a repository that stays the caller's to close. */
    public Saleroom(BidRepository repository, LockProvider locks, SettableClock clock) {
        this.repository = repository;
        this.locks = locks;
        this.main = TestHouse.start(builder(), clock);
    }

    public BidRepository repository() {
        return repository;
    }

    public LockProvider locks() {
        return locks;
    }

    public SettableClock clock() {
        return main.clock();
    }

    /** Returns the main house. It has no closer, so nothing happens behind a test's back. */
    public AuctionHouse house() {
        return main.house();
    }

    public Admin admin() {
        return house().admin();
    }

    /** Describes a further house on the same store and locks, for {@link #open}. */
    public HouseBuilder builder() {
        return AuctionHouse.builder(repository).locks(locks);
    }

    /** Starts a house that is closed with the room. */
    public AuctionHouse open(HouseBuilder builder) {
        AuctionHouse house = builder.build();
        others.add(house);
        return house;
    }

    /** Returns the main house and a new one, which share the store as two processes would. */
    public List<AuctionHouse> twoHouses() {
        return List.of(house(), open(builder().withoutCloser()));
    }

    /** Creates an auction under a fresh id. */
    public Lot create(Terms.Builder terms) {
        return create(AuctionId.of("lot-" + ++lots), terms);
    }

    public Lot create(AuctionId id, Terms.Builder terms) {
        house().create(id, terms.build());
        return lot(id);
    }

    public Lot lot(AuctionId id) {
        return new Lot(house(), id);
    }

    /** Lets time pass, meeting every deadline on the way. */
    public void advance(Duration span) {
        main.advance(span);
    }

    public void advanceTo(Instant time) {
        main.advanceTo(time);
    }

    @Override
    public void close() {
        try (main) {
            others.forEach(AuctionHouse::close);
            for (StoredHead stored : repository.stores().catalogue().all(Optional.empty(), 100_000)) {
                assertThat(admin().verify(stored.id()))
                        .as("where %s differs from its log", stored.id())
                        .isEmpty();
            }
        }
    }
}
