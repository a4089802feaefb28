package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.eventually;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.BidResult;
import dev.outcry.events.Event;
import dev.outcry.events.SubscriberOptions;
import dev.outcry.house.AuctionHouse;
import dev.outcry.rules.LogEntry;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Subscribers that start, and that share their work, while bids and new auctions come through two houses. */
interface SubscriberRaceContract {
    @Test
    default void twoHousesShareASubscriberWithoutRepeatOrDisorder(Saleroom room) {
        List<AuctionHouse> houses = room.twoHouses();
        Inbox inbox = new Inbox();
        houses.forEach(house -> house.events().subscribe("mail", inbox));
        List<Lot> lots =
                Stream.generate(() -> room.create(sealed("10"))).limit(3).toList();

        atOnce(6, racer -> bidTenTimes(houses.get(racer % 2), lots.get(racer % 3), racer));
        awaitDelivery(room, lots);

        assertThat(lots)
                .allSatisfy(lot ->
                        assertThat(inbox.of(lot)).extracting(Event::sequence).isEqualTo(sequencesOf(lot)));
    }

    @Test
    default void aSubscriberFromTheBeginningMissesNothingThatRacesItsStart(Saleroom room) {
        List<AuctionHouse> houses = room.twoHouses();
        Lot old = room.create(sealed("10"));
        List<Lot> lots = new CopyOnWriteArrayList<>(List.of(old));
        Inbox inbox = new Inbox();

        atOnce(6, racer -> {
            AuctionHouse house = houses.get(racer % 2);
            if (racer < 2) {
                eventually("the bidding is under way", () -> old.view().bidCount() > 0);
                return house.events()
                        .subscribe("index", SubscriberOptions.defaults().fromTheBeginning(), inbox);
            }
            for (int i = 0; racer >= 4 && i < 5; i++) {
                lots.add(room.lot(
                        house.create(AuctionId.of(racer + "-" + i), sealed("10").build())
                                .id()));
            }
            return bidTenTimes(house, old, racer);
        });
        // A jump of the clock ends every lease, and would have events that are under way delivered twice.
        awaitDelivery(room, lots);
        room.advance(ofHours(1));
        awaitDelivery(room, lots);

        assertThat(lots)
                .hasSize(11)
                .allSatisfy(lot ->
                        assertThat(inbox.of(lot)).extracting(Event::sequence).isEqualTo(sequencesOf(lot)));
    }

    @Test
    default void anAuctionCreatedBehindTheBackOfANewSubscriberReachesItWithItsNextChange(Saleroom room) {
        Faults faults = new Faults(room);
        Inbox inbox = new Inbox();
        faults.onNextCommit((session, changes) -> {
            room.house()
                    .events()
                    .subscribe("index", SubscriberOptions.defaults().fromTheBeginning(), inbox);
            return session.commit(changes);
        });
        Lot lot = room.lot(room.open(faults.builder())
                .create(AuctionId.of("new"), proxy("10").build())
                .id());

        room.advance(ofHours(1));

        assertThat(inbox.lines(lot)).containsExactly("CREATED", "STARTED", "CLOSED NO_BIDS");
    }

    private static List<BidResult> bidTenTimes(AuctionHouse house, Lot lot, int racer) {
        return IntStream.range(20, 30)
                .mapToObj(amount -> untilNotBusy(house, lot.bid("racer" + racer + " " + amount)))
                .toList();
    }

    private static void awaitDelivery(Saleroom room, List<Lot> lots) {
        List<AuctionId> ids = lots.stream().map(Lot::id).toList();
        eventually(
                "all is delivered",
                () -> room.repository().stores().outbox().pending(ids).isEmpty());
    }

    /** Each entry of a sealed auction is one event. */
    private static List<Long> sequencesOf(Lot lot) {
        return lot.timeline().stream()
                .map(entry -> entry.entry() * LogEntry.SEQUENCES_PER_ENTRY)
                .toList();
    }
}
