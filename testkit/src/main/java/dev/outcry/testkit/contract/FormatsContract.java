package dev.outcry.testkit.contract;

import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.BidRepository;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Sales, lots of several units, clocks and rank-only auctions. What depends on the lock strategy is in {@link StoreContract}, so
 * one subclass for each store is enough.
 */
public abstract class FormatsContract extends ContractBase
        implements UnitsContract, UnitPropertiesContract, ClockContract, RankOnlyContract, SaleContract {
    private final int walks;

    protected <R extends BidRepository> FormatsContract(StoreUnderTest<R> store) {
        this(store, 8);
    }

    /** Takes a number of seeded walks, for a store that is quick enough for many. */
    protected <R extends BidRepository> FormatsContract(StoreUnderTest<R> store, int walks) {
        super(store, BidRepository::locks);
        this.walks = walks;
    }

    @Test
    void everyAnswerViewAndAwardIsThatOfTheNaiveModel(Saleroom room) {
        List<AuctionHouse> houses = room.twoHouses();
        for (int seed = 0; seed < walks; seed++) {
            new FormatWalk(room, houses, seed).run();
        }
    }
}
