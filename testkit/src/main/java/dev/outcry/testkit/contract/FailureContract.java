package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.Reason;
import dev.outcry.RequestId;
import dev.outcry.Status;
import dev.outcry.StoreException;
import dev.outcry.house.AuctionHouse;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commits that fail, or whose answer is lost. */
interface FailureContract {
    @Test
    default void aCommitThatWentThroughUnheardIsReportedAsAcceptedOnce(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Faults faults = new Faults(room);
        faults.onNextCommit(FailureContract::commitUnheard);

        assertThat(room.open(faults.builder()).place(lot.bid("A 20"))).isAccepted();
        assertThat(lot.detail().acceptedBids()).isEqualTo(1);
    }

    @Test
    default void aCommitThatNeverArrivedIsDoneAgain(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Faults faults = new Faults(room);
        faults.onNextCommit((session, changes) -> new Commit.Unknown());

        assertThat(room.open(faults.builder()).place(lot.bid("A 20"))).isAccepted();
        assertThat(lot.detail().acceptedBids()).isEqualTo(1);
    }

    @Test
    default void aLostCommitCannotLandAfterItsBidWasRefused(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Faults faults = new Faults(room);
        CompletableFuture<Changes> lost = new CompletableFuture<>();
        faults.onEveryCommit(
                (session, changes) -> lost.complete(changes) ? new Commit.Unknown() : new Commit.Conflict());

        assertThat(room.open(faults.builder().patience(ofMillis(300))).place(lot.bid("A 20")))
                .isRefused(Reason.BUSY);

        try (Session late = room.repository().open()) {
            assertThat(late.commit(answerTo(lost))).isEqualTo(new Commit.Conflict());
        }
    }

    @Test
    default void aLostCreationIsSettledEitherWay(Saleroom room) {
        Faults faults = new Faults(room);
        AuctionHouse house = room.open(faults.builder());

        faults.onNextCommit(FailureContract::commitUnheard);
        AuctionView stored = house.create(AuctionId.of("stored"), proxy("10").build());
        faults.onNextCommit((session, changes) -> new Commit.Unknown());
        AuctionView dropped = house.create(AuctionId.of("dropped"), proxy("10").build());

        assertThat(house.view(stored.id())).contains(stored);
        assertThat(house.view(dropped.id())).contains(dropped);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    default void anUnreachableStoreLeavesTheOutcomeUnknownUntilTheBidIsSentAgain(boolean committed, Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Faults faults = new Faults(room);
        AuctionHouse house = room.open(faults.builder().patience(ofMillis(200)));
        Bid bid = lot.bid("A 20");
        faults.onNextCommit((session, changes) -> {
            faults.setReachable(false);
            return committed ? commitUnheard(session, changes) : new Commit.Unknown();
        });

        assertThatExceptionOfType(OutcomeUnknownException.class).isThrownBy(() -> untilNotBusy(house, bid));
        faults.setReachable(true);

        assertThat(Races.accepted(List.of(untilNotBusy(house, bid))))
                .extracting(BidResult.Accepted::replayed)
                .containsExactly(committed);
        assertThat(lot.detail().acceptedBids()).isEqualTo(1);
    }

    @Test
    default void aStoreThatIsDownMakesABidBusy(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Faults faults = new Faults(room);
        faults.setReachable(false);

        assertThat(room.open(faults.builder().patience(ofMillis(50))).place(lot.bid("A 20")))
                .isRefused(Reason.BUSY);
    }

    @Test
    default void oneRejectedCommandHarmsNoOtherInItsBatch(Saleroom room) {
        List<Lot> lots = List.of(room.create(sealed("10")), room.create(sealed("10")), room.create(sealed("10")));
        List<Bid> bids = IntStream.range(0, 12)
                .mapToObj(i -> lots.get(i % 3).bid("bidder" + i + " 20"))
                .toList();
        Optional<RequestId> poison = Optional.of(bids.get(7).request());
        Faults faults = new Faults(room);
        faults.onEveryCommit(rejecting(entry -> entry.fact().request().equals(poison)));
        AuctionHouse house = room.open(faults.builder().writers(1));
        List<CompletableFuture<BidResult>> answers;

        try (Faults.Stall stall = faults.stallBeforeLocking()) {
            answers = new ArrayList<>(bids.stream().map(house::placeAsync).toList());
            stall.awaitArrival();
        }

        CompletableFuture<BidResult> rejected = answers.remove(7);
        assertThatThrownBy(() -> answerTo(rejected)).hasCauseInstanceOf(StoreException.class);
        assertThat(answers).allSatisfy(answer -> assertThat(answerTo(answer)).isAccepted());
        assertThat(lots).extracting(lot -> lot.detail().acceptedBids()).containsExactly(4L, 3L, 4L);
    }

    @Test
    default void bidsInAnUnfinishedCommitKeepTheirPlacesInTheQueue(Saleroom room) {
        Lot lot = room.create(sealed("10"));
        Faults faults = new Faults(room);
        AuctionHouse house = room.open(faults.builder().queueCapacity(2));
        CompletableFuture<BidResult> meanwhile = new CompletableFuture<>();
        faults.onNextCommit((session, changes) -> {
            var unused = house.placeAsync(lot.bid("B 20")).thenAccept(meanwhile::complete);
            return new Commit.Conflict();
        });

        assertThat(house.place(lot.bid("A 20"))).isAccepted();
        assertThat(answerTo(meanwhile)).isRefused(Reason.BUSY);
    }

    @Test
    default void anAuctionThatCannotBeClosedStopsNoOther(Saleroom room) {
        List<Lot> lots = List.of(room.create(proxy("10")), room.create(proxy("10")), room.create(proxy("10")));
        Faults faults = new Faults(room);
        faults.onEveryCommit(
                rejecting(entry -> entry.auction().equals(lots.get(0).id())));
        room.clock().advance(ofHours(1));

        assertThat(room.open(faults.builder()).runDue()).contains(room.clock().instant());

        assertThat(lots)
                .extracting(lot -> lot.view().status())
                .containsExactly(Status.ENDED, Status.CLOSED, Status.CLOSED);
    }

    private static Commit commitUnheard(Session session, Changes changes) {
        session.commit(changes);
        return new Commit.Unknown();
    }

    private static BiFunction<Session, Changes, Commit> rejecting(Predicate<LogEntry> unwanted) {
        return (session, changes) -> changes.entries().stream().anyMatch(unwanted)
                ? new Commit.Failed(new StoreException("The test rejects this write", false))
                : session.commit(changes);
    }
}
