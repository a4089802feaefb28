package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Lot.allPages;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Position;
import dev.outcry.SoftClose;
import dev.outcry.house.Queries;
import dev.outcry.house.Watchlist;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The lists that a marketplace's pages are drawn from. */
interface QueryContract {
    /** In byte order. A text collation would equate or reorder them, and so would a comparison of UTF-16. */
    List<String> ODD_IDS = List.of(
            " ", "%", "'", "A", "_", "a", "a\t", "a ", "é", "\uFFFD", "\uD83D\uDD28", "\uDBFF\uDFFF".repeat(63));

    @Test
    default void eachAuctionIsInTheListOfItsStatusInOrderOfTime(Saleroom room) {
        room.create(AuctionId.of("closed first"), proxy("10").runsFor(ofMinutes(1)));
        room.create(AuctionId.of("closed last"), proxy("10").runsFor(ofMinutes(2)));
        room.create(AuctionId.of("ends late"), proxy("10").runsFor(ofHours(9)));
        room.create(AuctionId.of("ends soon"), proxy("10"));
        room.create(AuctionId.of("starts late"), proxy("10").startsAt(Saleroom.START.plus(ofHours(2))));
        room.create(
                AuctionId.of("starts soon"),
                proxy("10").startsAt(Saleroom.START.plus(ofHours(1))).runsFor(ofDays(1)));
        room.admin()
                .pause(room.create(AuctionId.of("paused"), proxy("10")).id(), OPERATOR, WHY)
                .orThrow();
        room.advance(ofMinutes(5));
        Queries queries = room.house().queries();

        assertThat(ids(queries::live)).containsExactly("ends soon", "ends late");
        assertThat(ids(queries::upcoming)).containsExactly("starts soon", "starts late");
        assertThat(ids(queries::closed)).containsExactly("closed last", "closed first");
        assertThat(ids(queries::paused)).containsExactly("paused");
        assertThat(queries.live(Paging.first(1)).items())
                .containsExactly(room.lot(AuctionId.of("ends soon")).view());
        assertThat(queries.live(Paging.first(2)).next()).isEmpty();
    }

    @Test
    default void tiesInTimeArePagedInTheByteOrderOfIds(Saleroom room) {
        List<String> backward = new ArrayList<>(ODD_IDS);
        Collections.reverse(backward);
        for (String id : backward) {
            Lot lot = room.create(
                    AuctionId.of(id), proxy("10").seller(user("sam")).startsAt(Saleroom.START.plus(ofHours(1))));
            room.house().watchlist().add(A, lot.id());
        }
        Queries queries = room.house().queries();
        assertThat(ids(queries::upcoming)).isEqualTo(ODD_IDS);

        room.advance(ofHours(1));
        backward.forEach(id -> room.lot(AuctionId.of(id)).accept("A 20"));
        assertThat(ids(queries::live)).isEqualTo(ODD_IDS);
        assertThat(ids(paging -> queries.bySeller(user("sam"), paging))).isEqualTo(ODD_IDS);
        assertThat(ids(paging -> room.house().watchlist().of(A, paging))).isEqualTo(ODD_IDS);
        assertThat(held(room, Position.WINNING)).isEqualTo(ODD_IDS);

        room.advance(ofHours(1));
        assertThat(ids(queries::closed)).isEqualTo(backward);
    }

    @Test
    default void anAuctionPastItsEndIsNotLiveThoughNoCloserHasRun(Saleroom room) {
        room.create(AuctionId.of("over"), proxy("10"));
        room.create(
                AuctionId.of("running"),
                proxy("10").endsAt(Saleroom.START.plus(ofHours(1)).plusNanos(1_000)));

        room.clock().advance(ofHours(1));

        assertThat(ids(room.house().queries()::live)).containsExactly("running");
    }

    @Test
    default void anExtensionMovesAnAuctionDownTheLiveList(Saleroom room) {
        Lot extended = room.create(proxy("10").softClose(SoftClose.addingToEnd(ofHours(1), ofMinutes(5))));
        room.create(proxy("10"));

        extended.accept("A 20");

        assertThat(ids(room.house().queries()::live)).containsExactly("lot-2", "lot-1");
    }

    @Test
    default void aSellersListHoldsTheirAuctionsInEveryStatusAndNobodyElses(Saleroom room) {
        room.create(proxy("10").seller(user("sam")));
        room.create(proxy("10").seller(user("Sam")));
        room.create(proxy("10").seller(user("sam ")));
        room.create(proxy("10"));
        room.create(proxy("10").seller(user("sam")).runsFor(ofDays(1)));
        room.advance(ofHours(1));

        assertThat(ids(paging -> room.house().queries().bySeller(user("sam"), paging)))
                .containsExactly("lot-1", "lot-5");
    }

    @Test
    default void manyViewsComeInTheOrderAskedWithoutTheUnknown(Saleroom room) {
        Lot first = room.create(proxy("10")).after("A 20");
        Lot second = room.create(sealed("10"));
        List<AuctionId> asked = new ArrayList<>(List.of(second.id(), first.id(), second.id()));
        IntStream.range(3, 1_000).forEach(i -> asked.add(AuctionId.of("unknown-" + i)));
        Queries queries = room.house().queries();

        assertThat(queries.views(asked))
                .containsExactly(Map.entry(second.id(), second.view()), Map.entry(first.id(), first.view()));
        assertThat(queries.views(List.of())).isEmpty();
        asked.add(first.id());
        assertThatIllegalArgumentException().isThrownBy(() -> queries.views(asked));
    }

    @Test
    default void aBiddersAuctionsAreListedByPosition(Saleroom room) {
        room.create(AuctionId.of("won"), proxy("10")).after("A 20");
        room.create(AuctionId.of("lost"), proxy("10")).after("A 20", "B 30");
        room.create(AuctionId.of("under reserve"), proxy("10").reserve(usd("99")))
                .after("A 20");
        room.advance(ofHours(1));
        room.create(AuctionId.of("winning"), proxy("10")).after("A 20");
        room.create(AuctionId.of("outbid"), proxy("10")).after("A 20", "B 30");
        room.create(AuctionId.of("sealed"), sealed("10")).after("A 20");
        room.create(AuctionId.of("another's"), proxy("10")).after("B 20");

        assertThat(held(room, Position.WINNING)).containsExactly("winning");
        assertThat(held(room, Position.OUTBID)).containsExactly("outbid");
        assertThat(held(room, Position.PENDING)).containsExactly("sealed");
        assertThat(held(room, Position.NOT_WON)).containsExactly("lost", "under reserve");
        assertThat(held(room, Position.WON, Position.OUTBID)).containsExactly("outbid", "won");
    }

    @Test
    default void quickBidsClimbTheStepsAndStopAtTheFloorAndAtTheEnd(Saleroom room) {
        Lot lot = room.create(proxy("24")).after("A 90");
        Lot reverse = room.create(standard("20", "5").reverse().floor(usd("12")));
        Queries queries = room.house().queries();

        assertThat(queries.quickBids(lot.id(), 3)).containsExactly(usd("24.50"), usd("25"), usd("26"));
        assertThat(queries.quickBids(reverse.id(), 9)).containsExactly(usd("20"), usd("15"), usd("12"));
        assertThat(queries.quickBids(AuctionId.of("unknown"), 3)).isEmpty();
        room.clock().advance(ofHours(1));
        assertThat(queries.quickBids(lot.id(), 3)).isEmpty();
    }

    @Test
    default void everyListRefusesACursorThatItDidNotMakeAndSurvivesAFarOne(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Queries queries = room.house().queries();
        Watchlist watchlist = room.house().watchlist();
        List<Function<Paging, Page<?>>> lists = List.of(
                queries::live,
                queries::upcoming,
                queries::paused,
                queries::closed,
                paging -> queries.bySeller(A, paging),
                paging -> queries.byBidder(A, Set.of(Position.WON), paging),
                paging -> watchlist.of(A, paging),
                paging -> watchlist.watchers(lot.id(), paging));

        for (Function<Paging, Page<?>> list : lists) {
            for (String cursor :
                    List.of("", "page two", "7.", "-1.YQ", "1.Y", "1.AA", "1._w", "9".repeat(19) + ".YQ")) {
                assertThatIllegalArgumentException()
                        .as(cursor)
                        .isThrownBy(() -> list.apply(Paging.after(cursor, 5)))
                        .withMessageContaining("cursor");
            }
            assertThat(list.apply(Paging.after("9".repeat(18) + ".YQ", 5)).items())
                    .isEmpty();
        }
    }

    /** Reads a row at a time, so that every row is once a cursor. */
    private static List<String> ids(Function<Paging, Page<AuctionView>> list) {
        return allPages(1, list).stream().map(view -> view.id().value()).toList();
    }

    private static List<String> held(Saleroom room, Position... positions) {
        return allPages(1, paging -> room.house().queries().byBidder(A, Set.of(positions), paging)).stream()
                .map(view -> view.auction().id().value())
                .toList();
    }
}
