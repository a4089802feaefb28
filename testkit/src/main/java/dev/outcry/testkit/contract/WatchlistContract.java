package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Lot.allPages;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.user;
import static dev.outcry.testkit.contract.Races.atOnce;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Paging;
import dev.outcry.Relist;
import dev.outcry.UserId;
import dev.outcry.events.Event;
import dev.outcry.house.Watchlist;
import org.junit.jupiter.api.Test;

/** Who follows which auction, and the event to remind them on. */
interface WatchlistContract {
    @Test
    default void addingAndRemovingAreSafeToRepeat(Saleroom room) {
        Lot kept = room.create(proxy("10"));
        Lot dropped = room.create(proxy("10"));
        Watchlist watchlist = room.house().watchlist();
        watchlist.add(A, dropped.id());
        watchlist.add(B, dropped.id());

        assertThat(atOnce(4, racer -> watchlist.add(A, kept.id()))).containsOnly(true);
        assertThat(watchlist.add(A, AuctionId.of("unknown"))).isFalse();
        watchlist.remove(A, dropped.id());
        watchlist.remove(A, dropped.id());

        assertThat(watchlist.of(A, Paging.first(10)).items()).containsExactly(kept.view());
        assertThat(watchlist.watchers(dropped.id(), Paging.first(10)).items()).containsExactly(B);
    }

    @Test
    default void watchersArePagedInTheByteOrderOfTheirIds(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Watchlist watchlist = room.house().watchlist();
        QueryContract.ODD_IDS.forEach(id -> watchlist.add(user(id), lot.id()));

        assertThat(allPages(1, paging -> watchlist.watchers(lot.id(), paging)))
                .extracting(UserId::value)
                .isEqualTo(QueryContract.ODD_IDS);
    }

    @Test
    default void endingSoonComesAtItsLeadTimeOnceARoundEvenIfTheEndMoves(Saleroom room) {
        Inbox inbox = Inbox.in(room, "reminders");
        Lot lot = room.create(proxy("10").endingSoon(ofMinutes(10)).relist(Relist.upTo(1)));
        room.advance(ofMinutes(55));
        room.admin()
                .moveEnd(lot.id(), Saleroom.START.plus(ofHours(2)), OPERATOR, WHY)
                .orThrow();

        room.advance(ofDays(1));

        assertThat(inbox.of(lot))
                .filteredOn(Event.EndingSoon.class::isInstance)
                .extracting(Event::at)
                .containsExactly(Saleroom.START.plus(ofMinutes(50)), Saleroom.START.plus(ofMinutes(170)));
    }
}
