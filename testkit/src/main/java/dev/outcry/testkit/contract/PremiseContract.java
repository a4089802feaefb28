package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Reason;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Premises;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.Subscriber;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A commit that was decided without a read is stored only if all that it took for granted is so. */
interface PremiseContract {
    Duration MICROSECOND = Duration.ofNanos(1_000);

    @Test
    default void aCommitWhosePremisesHoldIsStored(Saleroom room) {
        Inbox.in(room, "mail");
        Lot lot = room.create(proxy("10"));
        Changes changes = presumed(room, lot, room.clock().instant(), MICROSECOND);
        room.house().bidders().block(B);

        assertThat(SessionContract.commit(room, changes)).isEqualTo(new Commit.Committed());
        assertThat(lot.lead()).isEqualTo("A at 10.00");
    }

    @Test
    default void aRestrictionThatWasNotPresumedIsAConflict(Saleroom room) {
        assertConflictAfter(room, () -> room.house().bidders().setLimit(A, usd("1000")));
    }

    @Test
    default void aNewSubscriberIsAConflict(Saleroom room) {
        assertConflictAfter(room, () -> Inbox.in(room, "mail"));
    }

    @Test
    default void aSubscriberThatAnotherHasReplacedIsAConflict(Saleroom room) {
        Inbox.in(room, "mail");

        assertConflictAfter(room, () -> {
            room.house().events().removeSubscriber("mail");
            Inbox.in(room, "orders");
        });
    }

    @Test
    default void aSubscriberThatHasGoneIsAConflict(Saleroom room) {
        Inbox.in(room, "mail");

        assertConflictAfter(room, () -> room.house().events().removeSubscriber("mail"));
    }

    @Test
    default void aHeadThatIsOnlyPresumedMustBeUnchangedToo(Saleroom room) {
        Lot other = room.create(proxy("10"));
        Lot lot = room.create(proxy("10"));
        Changes changes = presumed(room, lot, room.clock().instant(), ofHours(1));
        changes.premises().orElseThrow().heads().add(read(room, other).heads().get(0));
        other.accept("B 20");

        assertThat(SessionContract.commit(room, changes)).isEqualTo(new Commit.Conflict());
    }

    @Test
    default void theStoresOwnClockMustBeWithinThePresumedTime(@OwnClock Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Instant now = read(room, lot).now();

        assertThat(Stream.of(now.plus(ofMinutes(10)), now.minus(ofMinutes(10)), now)
                        .map(from -> SessionContract.commit(room, presumed(room, lot, from, ofMinutes(10)))))
                .containsExactly(new Commit.Conflict(), new Commit.Conflict(), new Commit.Committed());
    }

    @Test
    default void anEstimatedTimeIsNeverAheadOfTheStoresOwnClock(@OwnClock Saleroom room) {
        Lot lot = room.create(proxy("10"));

        eventually("the store offers an estimate", () -> {
            Instant before = read(room, lot).now();
            try (Session session = room.repository().open()) {
                Optional<Instant> estimate = session.estimateTime();
                Instant after = session.read(new ReadSet()).now();
                estimate.ifPresent(time -> assertThat(time).isBetween(before.minusSeconds(1), after));
                return estimate.isPresent();
            }
        });
    }

    @Test
    default void aBlockFromAnotherHouseBindsTheVeryNextBidOfOneThatRemembersTheAuction(Saleroom room) {
        Lot lot = room.create(sealed("10")).after("A 20", "A 21");

        room.twoHouses().get(1).bidders().block(A);

        assertThat(lot.place("A 22")).isRefused(Reason.BLOCKED);
    }

    @Test
    default void aBidWhoseCommitSetsOutBeforeTheEndAndArrivesAfterItIsRefused(Saleroom room) {
        Faults faults = new Faults(room);
        AuctionHouse house = room.open(faults.builder());
        Lot lot = new Lot(house, room.create(sealed("10")).id()).after("A 20");
        room.clock().advance(ofHours(1).minus(MICROSECOND));

        faults.onNextCommit((session, changes) -> {
            room.clock().advance(MICROSECOND);
            return session.commit(changes);
        });

        assertThat(lot.place("A 30")).isRefused(Reason.ENDED);
    }

    private static void assertConflictAfter(Saleroom room, Runnable change) {
        Lot lot = room.create(proxy("10"));
        Changes changes = presumed(room, lot, room.clock().instant(), ofHours(1));

        change.run();

        assertThat(SessionContract.commit(room, changes)).isEqualTo(new Commit.Conflict());
        assertThat(lot.lead()).isEqualTo("no price");
    }

    /** Returns A's bid, resting on the store as it is now. */
    private static Changes presumed(Saleroom room, Lot lot, Instant from, Duration length) {
        Snapshot now = read(room, lot);
        Set<Long> subscribers = now.subscribers().stream().map(Subscriber::id).collect(Collectors.toSet());
        return SessionContract.changesOf(room, lot.bid("A 20"))
                .restingOn(new Premises(new ArrayList<>(now.heads()), Set.of(A), subscribers, from, from.plus(length)));
    }

    private static Snapshot read(Saleroom room, Lot lot) {
        return room.repository()
                .stores()
                .reader()
                .read(new ReadSet().withHead(lot.id()).withSubscribers());
    }
}
