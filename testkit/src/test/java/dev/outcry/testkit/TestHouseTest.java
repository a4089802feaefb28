package dev.outcry.testkit;

import static dev.outcry.testkit.contract.Notation.proxy;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.outcry.AuctionId;
import dev.outcry.EntryKind;
import dev.outcry.Relist;
import dev.outcry.TimelineEntry;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.HouseBuilder;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class TestHouseTest {
    private static final AuctionId LOT = AuctionId.of("lot");

    @Test
    void advancingRecordsEveryCloseAtItsOwnTimeAndStopsAtTheTarget() {
        try (TestHouse test = TestHouse.inMemory()) {
            Instant start = test.clock().instant();
            test.house()
                    .create(
                            LOT,
                            proxy("10")
                                    .runsFor(ofDays(7))
                                    .relist(Relist.upTo(5))
                                    .build());

            test.advance(ofDays(15));

            assertThat(new Lot(test.house(), LOT).entries(EntryKind.CLOSED))
                    .extracting(TimelineEntry::at)
                    .containsExactly(start.plus(ofDays(7)), start.plus(ofDays(14)));
            assertThat(test.clock().instant()).isEqualTo(start.plus(ofDays(15)));
        }
    }

    @Test
    void timeDoesNotAdvanceBackward() {
        try (TestHouse test = TestHouse.inMemory()) {
            assertThatIllegalArgumentException().isThrownBy(() -> test.advance(ofSeconds(-1)));
        }
    }

    @Test
    void aRepositoryOnAnotherClockIsReportedInsteadOfAwaited() {
        HouseBuilder builder = AuctionHouse.builder(InMemoryBidRepository.create(SettableClock.at(Saleroom.START)));
        try (TestHouse test = TestHouse.start(builder, SettableClock.at(Saleroom.START))) {
            test.house().create(LOT, proxy("10").build());

            assertThatIllegalStateException()
                    .isThrownBy(() -> test.advance(ofDays(1)))
                    .withMessageContaining("another clock");
        }
    }

    @Test
    void aClockInAnotherZoneMovesWithTheOriginal() {
        SettableClock clock = SettableClock.at(Instant.EPOCH);
        Clock tokyo = clock.withZone(ZoneId.of("Asia/Tokyo"));

        clock.advance(ofSeconds(5));

        assertThat(tokyo.instant()).isEqualTo(Instant.ofEpochSecond(5));
    }
}
