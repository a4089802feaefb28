package dev.outcry.testkit;

import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.EntryKind;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.Reason;
import dev.outcry.Relist;
import dev.outcry.TimelineEntry;
import dev.outcry.events.Event;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.HouseBuilder;
import dev.outcry.house.Mishap;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void advancingDrainsSubscribersAndMeetsTheDeadlinesThatTheirHandlersSet() {
        try (TestHouse test = TestHouse.inMemory()) {
            Instant start = test.clock().instant();
            List<Instant> expiries = new CopyOnWriteArrayList<>();
            test.house().events().subscribe("second-chances", event -> {
                if (event instanceof Event.Closed) {
                    test.house().admin().offerSecondChance(LOT, ofDays(1), OPERATOR, WHY);
                } else if (event instanceof Event.OfferExpired) {
                    expiries.add(event.at());
                }
            });
            test.house()
                    .create(
                            LOT,
                            proxy("10").runsFor(ofDays(7)).reserve(usd("99")).build());
            new Lot(test.house(), LOT).accept("A 20");

            test.advance(ofDays(30));

            assertThat(expiries).containsExactly(start.plus(ofDays(8)));
        }
    }

    @Test
    void aStagedBusyRefusesOneBidAndStoresNothing() {
        try (TestHouse test = TestHouse.inMemory()) {
            Bid bid = bidOnANewLot(test);
            test.failNextBid(Mishap.BUSY);

            assertThat(test.house().place(bid))
                    .isEqualTo(new BidResult.Refused(
                            Reason.BUSY, test.clock().instant(), Optional.empty(), Optional.empty()));
            assertThat(((BidResult.Accepted) test.house().place(bid)).replayed())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"UNKNOWN_BUT_STORED, true", "UNKNOWN_AND_NOT_STORED, false"})
    void aRetryAfterAStagedUnknownOutcomeIsAReplayOnlyIfTheBidWasStored(Mishap mishap, boolean stored) {
        try (TestHouse test = TestHouse.inMemory()) {
            Bid bid = bidOnANewLot(test);
            test.failNextBid(mishap);

            assertThatExceptionOfType(OutcomeUnknownException.class)
                    .isThrownBy(() -> test.house().place(bid));
            assertThat(((BidResult.Accepted) test.house().place(bid)).replayed())
                    .isEqualTo(stored);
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

    private static Bid bidOnANewLot(TestHouse test) {
        test.house().create(LOT, proxy("10").build());
        return new Lot(test.house(), LOT).bid("A 20");
    }
}
