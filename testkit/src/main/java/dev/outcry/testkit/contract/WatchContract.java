package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.SoftClose;
import dev.outcry.events.PublicEvent;
import dev.outcry.events.Subscription;
import dev.outcry.events.Watcher;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Events;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Live watches and replays go on from any sequence number, without gap or repeat. */
interface WatchContract {
    @Test
    default void aWatchAndAReplayGoOnFromAnyNumber(Saleroom room) {
        Lot lot = room.create(proxy("10").reserve(usd("60"))).after("A 50", "A 55", "B 70");
        Events events = room.house().events();
        List<Screen> screens = Stream.generate(Screen::new).limit(60).toList();
        for (int number = 0; number < screens.size(); number++) {
            events.watch(lot.id(), number, screens.get(number));
        }

        lot.accept("C 65");

        List<PublicEvent> all = events.replay(lot.id(), 0, 100);
        assertThat(all).extracting(PublicEvent::sequence).containsExactly(10L, 20L, 30L, 50L, 51L, 52L, 60L);
        for (int number = 0; number < screens.size(); number++) {
            int after = number;
            List<PublicEvent> rest =
                    all.stream().filter(event -> event.sequence() > after).toList();
            assertThat(screens.get(after).onceLevelWith(lot))
                    .as("a watch after %d", after)
                    .isEqualTo(rest);
            assertThat(events.replay(lot.id(), after, 1))
                    .as("a replay after %d", after)
                    .containsExactly(rest.get(0));
        }
        assertThat(events.replay(lot.id(), lot.view().sequence(), 100)).isEmpty();
        assertThat(events.replay(lot.id(), 1_000_000, 100)).isEmpty();
    }

    @Test
    default void aWatchCatchesUpOverMoreEntriesThanOneReadHolds(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        IntStream.range(20, 1_120)
                .mapToObj(maximum -> room.house().placeAsync(lot.bid("A " + maximum)))
                .toList()
                .forEach(Races::answerTo);
        lot.accept("B 15");
        Screen screen = new Screen();

        room.house().events().watch(lot.id(), 0, screen);

        assertThat(screen.onceLevelWith(lot))
                .hasSize(4)
                .isEqualTo(room.house().events().replay(lot.id(), 0, 4));
    }

    @Test
    default void aWatcherThatKeepsResumingDuringAStormOnAnotherHouseEndsWithAFreshSnapshot(Saleroom room) {
        Lot lot = room.create(proxy("10").softClose(SoftClose.addingToEnd(ofHours(1), ofSeconds(1))));
        Events elsewhere = room.open(room.builder().withoutCloser()).events();
        AtomicBoolean storming = new AtomicBoolean(true);
        AtomicInteger amount = new AtomicInteger(10);
        List<PublicEvent> seen = new ArrayList<>();
        long start = lot.view().sequence();

        atOnce(4, racer -> {
            if (racer == 0) {
                try {
                    for (int visit = 0; visit < 6; visit++) {
                        seen.addAll(briefVisit(
                                elsewhere,
                                lot,
                                seen.isEmpty() ? start : last(seen).sequence()));
                    }
                } finally {
                    storming.set(false);
                }
            }
            while (storming.get()) {
                lot.place("racer" + racer + " " + amount.addAndGet(200));
            }
            return racer;
        });
        Screen screen = new Screen();
        elsewhere.watch(lot.id(), last(seen).sequence(), screen);
        lot.accept("A " + amount.addAndGet(200));
        seen.addAll(screen.onceLevelWith(lot));

        assertThat(last(seen).listing()).isEqualTo(lot.view().listing());
        assertThat(last(seen).nextValidBid()).isEqualTo(lot.view().nextValidBid());
        assertThat(seen).isEqualTo(replayAll(lot, start));
    }

    @Test
    default void aSlowWatcherIsDroppedAndHoldsUpNobody(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        AuctionHouse house = room.open(room.builder().withoutCloser().watcherPatience(ofMillis(100)));
        Screen slow = new Screen(() -> new CountDownLatch(1).await());
        Screen quick = new Screen();
        house.events().watch(lot.id(), 0, slow);
        house.events().watch(lot.id(), 0, quick);

        new Lot(house, lot.id()).after("A 20", "B 15");

        assertThat(slow.onceDropped()).isEqualTo(Watcher.Cause.TOO_SLOW);
        assertThat(quick.onceLevelWith(lot)).hasSize(4);
        assertThat(slow.events()).hasSize(1);
    }

    @Test
    default void aWatcherThatThrowsOrWatchesNothingIsToldSo(Saleroom room) {
        Screen broken = new Screen(() -> {
            throw new IllegalStateException("The socket is closed");
        });
        Screen lost = new Screen();

        room.house().events().watch(room.create(proxy("10")).id(), 0, broken);
        room.house().events().watch(AuctionId.of("unknown"), 0, lost);

        assertThat(broken.onceDropped()).isEqualTo(Watcher.Cause.FAILED);
        assertThat(broken.events()).hasSize(1);
        assertThat(lost.onceDropped()).isEqualTo(Watcher.Cause.UNKNOWN_AUCTION);
    }

    @Test
    default void aClosedWatchIsShownNothingMore(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Screen closed = new Screen();
        Screen open = new Screen();
        room.house().events().watch(lot.id(), lot.view().sequence(), closed).close();
        room.house().events().watch(lot.id(), lot.view().sequence(), open);

        lot.accept("A 20");

        assertThat(open.onceLevelWith(lot)).hasSize(1);
        assertThat(closed.events()).isEmpty();
    }

    /** Watches until something has been shown, and disconnects wherever the watch has then got to. */
    private static List<PublicEvent> briefVisit(Events events, Lot lot, long afterSequence) {
        Screen screen = new Screen();
        Subscription watch = events.watch(lot.id(), afterSequence, screen);
        eventually("something is shown", () -> !screen.events().isEmpty());
        watch.close();
        return screen.events();
    }

    private static List<PublicEvent> replayAll(Lot lot, long afterSequence) {
        List<PublicEvent> all = new ArrayList<>();
        List<PublicEvent> page = lot.house().events().replay(lot.id(), afterSequence, 100);
        while (!page.isEmpty()) {
            all.addAll(page);
            page = lot.house().events().replay(lot.id(), last(page).sequence(), 100);
        }
        return all;
    }

    private static PublicEvent last(List<PublicEvent> events) {
        return events.get(events.size() - 1);
    }
}
