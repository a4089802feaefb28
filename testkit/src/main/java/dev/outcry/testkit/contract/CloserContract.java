package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.BidResult;
import dev.outcry.EntryKind;
import dev.outcry.Relist;
import dev.outcry.Status;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.StoredHead;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Deadlines are met with no call from the host. The tests watch through the main house, which has no closer. */
interface CloserContract {
    @Test
    default void theTimerClosesAndRelistsByTheStoresOwnClock(@OwnClock Saleroom room) {
        AuctionHouse house = room.open(room.builder().sweepInterval(ofHours(1)));
        Lot lot = room.lot(AuctionId.of("brief"));

        house.create(
                lot.id(),
                proxy("10")
                        .runsFor(ofMillis(50))
                        .relist(Relist.upTo(1).after(ofMillis(20)))
                        .build());

        eventually("both rounds are closed", () -> lot.entries(EntryKind.CLOSED).size() == 2);
        assertThat(lot.entries(EntryKind.CLOSED))
                .allSatisfy(closed -> assertThat(closed.at())
                        .isAfterOrEqualTo(closed.listing().endsAt()));
    }

    @Test
    default void theSweepFindsWhatAnotherProcessLeft(Saleroom room) {
        room.open(room.builder().sweepInterval(ofMillis(20)));
        Lot lot = room.create(proxy("10")).after("A 20");

        room.clock().advance(ofHours(1));

        eventually("the auction is closed", () -> lot.view().status() == Status.CLOSED);
        assertThat(lot.sales()).containsExactly("A at 10.00");
    }

    @Test
    default void aViewPastTheEndNudgesTheCloser(Saleroom room) {
        Lot earlier = room.create(proxy("10").runsFor(ofMinutes(1)));
        Lot lot = room.create(proxy("10"));
        room.clock().advance(ofMinutes(1));
        AuctionHouse house = room.open(room.builder().sweepInterval(ofHours(1)));
        eventually("the first sweep is over", () -> earlier.view().status() == Status.CLOSED);
        room.clock().advance(ofMinutes(59));

        assertThat(house.view(lot.id()).orElseThrow().nextValidBid()).isEmpty();

        eventually("the auction is closed", () -> lot.view().status() == Status.CLOSED);
    }

    @Test
    default void deadlinesThatPassedWhileNoProcessRanAreAllMetAfterARestart(Saleroom room) {
        Lot sold = room.create(proxy("10")).after("A 20");
        Lot neverStarted = room.create(proxy("10").startsAt(Saleroom.START.plusSeconds(60)));
        Lot relisted = room.create(proxy("10").relist(Relist.upTo(1).after(ofHours(1))));
        Lot offered = room.create(proxy("10").reserve(usd("100"))).after("A 20");
        room.admin().endNow(offered.id(), OPERATOR, WHY).orThrow();
        room.admin().offerSecondChance(offered.id(), ofHours(1), OPERATOR, WHY).orThrow();
        room.clock().advance(ofDays(1));

        room.open(room.builder().sweepInterval(ofHours(1)));

        eventually("the sale is recorded", () -> !sold.sales().isEmpty());
        eventually("the scheduled auction is closed", () -> neverStarted.view().status() == Status.CLOSED);
        eventually(
                "the offer has expired",
                () -> !offered.entries(EntryKind.OFFER_EXPIRED).isEmpty());
        eventually("the lot is relisted", () -> relisted.view().round() == 2);
        assertThat(relisted.view().endsAt()).isEqualTo(room.clock().instant().plus(ofHours(1)));
    }

    @Test
    default void aCloseWithACrowdOfWinnersSharesItsCommitWithNoOtherAuction(Saleroom room) {
        Lot crowded = room.create(sealed("1").quantity(5_000));
        Lot quiet = room.create(proxy("10").runsFor(ofHours(2)));
        IntStream.rangeClosed(0, 2_000)
                .mapToObj(i -> room.house().placeAsync(crowded.bid("bidder" + i + " 5")))
                .toList()
                .forEach(answer -> assertThat(answerTo(answer)).isAccepted());
        room.clock().advance(ofHours(1));
        Faults faults = new Faults(room);
        List<List<AuctionId>> commits = new CopyOnWriteArrayList<>();
        faults.onEveryCommit((session, changes) -> {
            commits.add(changes.heads().stream().map(StoredHead::id).toList());
            return session.commit(changes);
        });
        AuctionHouse house = room.open(faults.builder().writers(1));

        List<CompletableFuture<BidResult>> answers = new ArrayList<>();
        try (Faults.Stall stall = faults.stallBeforeLocking()) {
            answers.add(house.placeAsync(room.create(proxy("10")).bid("A 20")));
            stall.awaitArrival();
            answers.add(house.placeAsync(crowded.bid("late 5")));
            answers.add(house.placeAsync(quiet.bid("A 20")));
        }
        answers.forEach(Races::answerTo);

        assertThat(commits).endsWith(List.of(quiet.id()), List.of(crowded.id()));
        assertThat(crowded.detail().awards()).hasSize(2_001);
    }
}
