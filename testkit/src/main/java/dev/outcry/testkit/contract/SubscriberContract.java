package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Inbox.drain;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.outcry.AuctionId;
import dev.outcry.AuctionImport;
import dev.outcry.BidResult;
import dev.outcry.Paging;
import dev.outcry.StoreException;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.events.Watcher;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Events;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Outbox;
import dev.outcry.spi.ReadSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A durable subscriber gets what was committed, all of it and nothing else, whichever house it came through. */
interface SubscriberContract {
    @Test
    default void aNewSubscriberStartsFromNowOrFromTheBeginning(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 20");
        Inbox fromNow = Inbox.in(room, "now");
        Inbox fromBeginning = new Inbox();
        room.house()
                .events()
                .subscribe("beginning", SubscriberOptions.defaults().fromTheBeginning(), fromBeginning);
        lot.accept("B 15");

        eventually(
                "both have the bid, with nobody draining",
                () -> fromNow.of(lot).size() == 1 && fromBeginning.of(lot).size() == 4);

        assertThat(fromNow.lines(lot)).containsExactly("BID_PLACED B 15.00");
        assertThat(fromBeginning.lines(lot))
                .containsExactly("CREATED", "STARTED", "BID_PLACED A 20.00", "BID_PLACED B 15.00");
        assertThat(room.house().events().subscribers()).containsExactly("beginning", "now");
    }

    @Test
    default void aHouseThatDoesNotRunASubscriberStillRecordsItsWork(Saleroom room) {
        Inbox inbox = new Inbox();
        SubscriberOptions options = SubscriberOptions.defaults().fromTheBeginning();
        Lot lot = room.create(proxy("10"));
        try (AuctionHouse worker = room.builder().withoutCloser().build()) {
            worker.events().subscribe("mail", options, inbox);
            drain(worker);
        }

        lot.accept("A 20");
        AuctionHouse restarted = room.open(room.builder().withoutCloser());
        restarted.events().subscribe("mail", options, inbox);
        drain(restarted);

        assertThat(inbox.lines(lot)).containsExactly("CREATED", "STARTED", "BID_PLACED A 20.00");
    }

    @Test
    default void deliveredWorkLeavesNoRow(Saleroom room) {
        room.house().events().subscribe("mail", event -> {}).close();
        List<AuctionId> lots = List.of(
                room.create(proxy("10")).after("A 20").id(),
                room.create(sealed("10")).id());
        Outbox outbox = room.repository().stores().outbox();
        assertThat(outbox.pending(lots)).hasSize(2);

        Inbox.in(room, "mail");
        drain(room.house());

        assertThat(outbox.pending(lots)).isEmpty();
    }

    @Test
    default void aCommitThatIsOvertakenByALaterOneLosesNoEvent(Saleroom room) {
        Lot early = room.create(proxy("10"));
        Lot late = room.create(proxy("10"));
        Inbox inbox = Inbox.in(room, "mail");
        Faults faults = new Faults(room);
        Faults.Stall stall = new Faults.Stall(new CompletableFuture<>(), new CompletableFuture<>());
        faults.onNextCommit((session, changes) -> {
            stall.arrived().complete(true);
            answerTo(stall.ended());
            return session.commit(changes);
        });
        CompletableFuture<BidResult> overtaken = room.open(faults.builder()).placeAsync(early.bid("A 20"));
        try (stall) {
            stall.awaitArrival();
            room.clock().advance(ofSeconds(1));
            late.accept("B 30");
            drain(room.house());
            assertThat(inbox.lines(late)).containsExactly("BID_PLACED B 30.00");
            assertThat(inbox.lines(early)).isEmpty();
        }

        assertThat(answerTo(overtaken)).isAccepted();
        drain(room.house());

        assertThat(inbox.lines(early)).containsExactly("BID_PLACED A 20.00");
    }

    @Test
    default void aBidThatIsRolledBackIsNoEvent(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        long stored = lot.accept("A 20").entry();
        List<LogEntry> duplicate = room.repository()
                .stores()
                .reader()
                .read(new ReadSet().withRange(lot.id(), stored, stored))
                .entries();
        Faults faults = new Faults(room);
        AuctionHouse house = room.open(faults.builder());
        Inbox inbox = new Inbox();
        Screen screen = new Screen();
        house.events().subscribe("mail", inbox);
        house.events().watch(lot.id(), lot.view().sequence(), screen);
        // The store itself rolls back, on a duplicate key that it meets after the head has been written.
        faults.onNextCommit((session, changes) -> {
            List<LogEntry> entries = Stream.concat(changes.entries().stream(), duplicate.stream())
                    .toList();
            session.commit(new Changes(
                    changes.heads(),
                    changes.standings(),
                    entries,
                    changes.limits(),
                    changes.deliveries(),
                    changes.premises()));
            return new Commit.Failed(new StoreException("Rolled back", false));
        });

        assertThatExceptionOfType(StoreException.class).isThrownBy(() -> house.place(lot.bid("B 90")));
        drain(house);
        lot.accept("C 15");
        drain(house);

        assertThat(inbox.lines(lot)).containsExactly("BID_PLACED C 15.00");
        assertThat(screen.onceLevelWith(lot))
                .extracting(event -> event.listing().price())
                .containsExactly(usd("15.50"));
    }

    @Test
    default void anImportNotifiesNobodyOfItsPast(Saleroom room) {
        Inbox fromNow = Inbox.in(room, "now");
        Inbox fromBeginning = new Inbox();
        room.house()
                .events()
                .subscribe("beginning", SubscriberOptions.defaults().fromTheBeginning(), fromBeginning);
        Lot lot = room.lot(AuctionId.of("moved"));
        Instant start = Saleroom.START.minus(ofMinutes(30));
        List<AuctionImport.PastBid> bids = List.of(
                new AuctionImport.PastBid(lot.bid("A 20"), start), new AuctionImport.PastBid(lot.bid("B 30"), start));

        room.admin()
                .importAuction(new AuctionImport(
                        lot.id(),
                        proxy("10").startsAt(start).build(),
                        bids,
                        start.plus(ofHours(1)),
                        Optional.of(new AuctionImport.Shown(B, usd("20.50")))));
        lot.accept("C 40");
        drain(room.house());

        assertThat(fromNow.lines(lot)).containsExactly("BID_PLACED C 40.00", "OUTBID B");
        assertThat(fromBeginning.of(lot)).isEqualTo(fromNow.of(lot));
    }

    @Test
    default void removingASubscriberDropsItsWorkAndItsNameStartsAfresh(Saleroom room) {
        Events events = room.house().events();
        events.subscribe("mail", event -> {}).close();
        Lot lot = room.create(proxy("10"));
        long id = room.repository()
                .stores()
                .reader()
                .read(new ReadSet().withSubscribers())
                .subscribers()
                .get(0)
                .id();

        assertThat(events.removeSubscriber("mail")).isTrue();
        assertThat(events.removeSubscriber("mail")).isFalse();
        lot.accept("A 20");

        assertThat(events.subscribers()).isEmpty();
        assertThat(room.repository().stores().outbox().due(id, 10).rows()).isEmpty();
        Inbox inbox = Inbox.in(room, "mail");
        lot.accept("B 15");
        drain(room.house());
        assertThat(inbox.lines(lot)).containsExactly("BID_PLACED B 15.00");
    }

    @Test
    default void aHouseRunsEachNameOnceAndNamesDifferByCase(Saleroom room) {
        Inbox.in(room, "mail");
        Inbox.in(room, "Mail");

        assertThatIllegalStateException().isThrownBy(() -> Inbox.in(room, "mail"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> room.house().events().stuck("MAIL", Paging.first(1)));
    }

    @Test
    default void aClosedHouseAddsNoSubscriber(Saleroom room) {
        AuctionHouse closed = room.open(room.builder());
        closed.close();

        assertThatIllegalStateException().isThrownBy(() -> closed.events().subscribe("mail", event -> {}));
        assertThat(room.house().events().subscribers()).isEmpty();
    }

    @Test
    default void closingAHouseEndsItsWatchesAndLeavesNoThread(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Set<Thread> before = ThreadingContract.houseThreads();
        AuctionHouse house = room.open(room.builder());
        Screen screen = new Screen();
        house.events().subscribe("mail", event -> {});
        house.events().watch(lot.id(), 0, screen);
        lot.accept("A 20");
        drain(house);
        screen.onceLevelWith(lot);

        house.close();

        assertThat(ThreadingContract.houseThreads()).isSubsetOf(before);
        assertThat(screen.onceDropped()).isEqualTo(Watcher.Cause.HOUSE_CLOSED);
    }
}
