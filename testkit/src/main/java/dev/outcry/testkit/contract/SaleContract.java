package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Placement;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.Relist;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.Terms;
import dev.outcry.house.AuctionHouse;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Decision;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.StoredHead;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Sales of many lots. */
interface SaleContract {
    @Test
    default void aSalesLotsAreListedAndCloseInTheOrderOfItsCatalogue(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("cab"));
        room.create(proxy("10"));

        estate.advanceToMinute(70);

        assertThat(estate.board()).isEqualTo("c CLOSED 60, a CLOSED 70, b LIVE 80");
        assertThat(estate.lot("b").view().placement()).contains(new Placement(Estate.ID, 3, ofMinutes(20), List.of()));
    }

    @Test
    default void aLotMayHaveTermsOfItsOwnButNotATime(Saleroom room) {
        Estate estate = Estate.create(
                room,
                Estate.of("a")
                        .lot(AuctionId.of("b"), terms -> terms.startPrice(usd("500")))
                        .lot(AuctionId.of("c"), terms -> Terms.sealed(usd("7")).runsFor(ofHours(9))));

        assertThat(estate.views())
                .extracting(view -> view.format() + " " + view.startPrice())
                .containsExactly("PROXY 10.00 USD", "PROXY 500.00 USD", "SEALED 7.00 USD");
        assertThat(estate.board()).isEqualTo("a LIVE 60, b LIVE 70, c LIVE 80");
    }

    @Test
    default void creatingASaleAgainChangesNothingWhateverHasHappenedSince(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("ab"));
        estate.lot("a").accept("A 20");
        estate.advanceToMinute(65);

        List<AuctionView> again =
                room.twoHouses().get(1).sales().create(Estate.of("ab").build());

        assertThat(again).isEqualTo(estate.views());
        assertThat(estate.lot("a").sales()).containsExactly("A at 10.00");
    }

    @Test
    default void aCopyOfASaleThatCommitsBetweenTheReadsOfItsLotsIsNoConflict(Saleroom room) {
        Faults faults = new Faults(room);
        AuctionHouse slow = room.open(faults.builder());
        faults.afterNextRead(() -> Estate.create(room, Estate.of("abc")));

        assertThat(slow.sales().create(Estate.of("abc").build())).hasSize(3).isEqualTo(new Estate(room).views());
    }

    @Test
    default void aSaleWithOneTakenLotCreatesNoneAndNamesThatOne(Saleroom room) {
        room.create(AuctionId.of("b"), proxy("10"));

        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> Estate.create(room, Estate.of("abc")))
                .withMessage("Sale estate was not created, at lot b (TERMS_CONFLICT)");
        assertThat(room.house().queries().views(List.of(Estate.ids("ac")))).isEmpty();
    }

    @Test
    default void aSalesIdCannotBeUsedForOtherLotsOrTerms(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("ab"));

        assertThat(List.of(
                        Estate.of("xy"),
                        Estate.of("a"),
                        Estate.of("abc"),
                        Estate.of("ba"),
                        Estate.of("ab", proxy("11"))))
                .allSatisfy(other -> assertThatExceptionOfType(RefusedException.class)
                        .isThrownBy(() -> Estate.create(room, other))
                        .extracting(RefusedException::reason)
                        .isEqualTo(Reason.TERMS_CONFLICT));
        assertThat(estate.board()).isEqualTo("a LIVE 60, b LIVE 70");
    }

    @Test
    default void aSaleWhoseIdIsTakenJustBeforeItsCommitIsAConflictAndNotBusy(Saleroom room) {
        Faults faults = new Faults(room);
        AuctionHouse slow = room.open(faults.builder());
        faults.onNextCommit((session, changes) -> {
            Estate.create(room, Estate.of("xy"));
            return session.commit(changes);
        });

        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> slow.sales().create(Estate.of("ab").build()))
                .withMessageContaining("TERMS_CONFLICT");
        assertThat(new Estate(room).board()).isEqualTo("x LIVE 60, y LIVE 70");
    }

    @Test
    default void theStoreItselfGivesALotNumberOnlyOnce(Saleroom room) {
        Estate.create(room, Estate.of("a"));
        Decision.Applied rival = (Decision.Applied)
                BidEngine.create(Estate.of("x").build().lots().get(0), Saleroom.START);
        Changes changes = Changes.empty();
        changes.heads().add(StoredHead.first(rival.state().head(), Set.of()));

        assertThat(SessionContract.commit(room, changes)).isEqualTo(new Commit.Conflict());
    }

    @Test
    default void aSaleThatHasAlreadyEndedIsRefused(Saleroom room) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() ->
                        Estate.create(room, Estate.of("ab", proxy("10").endsAt(Saleroom.START))))
                .withMessageContaining("END_TOO_EARLY");
        assertThat(new Estate(room).views()).isEmpty();
    }

    @Test
    default void aPauseStopsEveryOpenLotAndKeepsTheirGaps(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("abc"));
        estate.advanceToMinute(65);

        assertThat(room.house().sales().pause(Estate.ID, OPERATOR, WHY).keySet())
                .containsExactly(Estate.ids("bc"));
        estate.advanceToMinute(165);
        assertThat(estate.lot("c").place("A 20")).isRefused(Reason.PAUSED);
        room.house().sales().resume(Estate.ID, OPERATOR, WHY);

        assertThat(estate.board()).isEqualTo("a CLOSED 60, b LIVE 170, c LIVE 180");
    }

    @Test
    default void movingASaleKeepsThePlannedGapsAndIsSafeToRepeat(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("abc"));
        estate.advanceToMinute(65);
        Instant end = Saleroom.START.plus(ofMinutes(200));

        room.house().sales().moveEnd(Estate.ID, end, OPERATOR, WHY);

        assertThat(room.house().sales().moveEnd(Estate.ID, end, OPERATOR, WHY).values())
                .hasSize(2)
                .allSatisfy(result -> assertThat(result).changedNothing());
        assertThat(estate.board()).isEqualTo("a CLOSED 60, b LIVE 200, c LIVE 210");
    }

    @Test
    default void aMoveThatIsTooEarlyForTheFirstLotMovesNone(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("ab"));

        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> room.house().sales().moveEnd(Estate.ID, Saleroom.START, OPERATOR, WHY))
                .withMessageContaining("END_TOO_EARLY");
        assertThat(estate.board()).isEqualTo("a LIVE 60, b LIVE 70");
    }

    @Test
    default void aMoveThatIsTooLateForTheLastLotMovesNone(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("ab"));
        Instant lastMinute = Instant.parse("2199-12-31T23:59:00Z");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> room.house().sales().moveEnd(Estate.ID, lastMinute, OPERATOR, WHY));
        // The pause queues behind any move that was sent.
        room.house().sales().pause(Estate.ID, OPERATOR, WHY);

        assertThat(estate.board()).isEqualTo("a PAUSED 60, b PAUSED 70");
    }

    @Test
    default void aRelistedLotStaysInTheCatalogueAndRunsOnItsOwn(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("ab", proxy("10").relist(Relist.upTo(1))));
        estate.advanceToMinute(65);

        room.house().sales().pause(Estate.ID, OPERATOR, WHY);

        assertThat(estate.board()).isEqualTo("a LIVE 120, b PAUSED 70");
    }

    @Test
    default void anUnknownSaleListsNothingAndRefusesActions(Saleroom room) {
        assertThat(new Estate(room).views()).isEmpty();
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> room.house().sales().pause(Estate.ID, OPERATOR, WHY))
                .withMessageContaining("UNKNOWN_SALE");
    }

    @Test
    default void aPurgedSaleFreesItsId(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("ab"));
        estate.advanceToMinute(100);
        room.house().housekeeping().purge(room.clock().instant(), 10);

        assertThat(Estate.create(room, Estate.of("x")).board()).isEqualTo("x LIVE 160");
    }

    @Test
    default void aLargeSaleWithAwkwardIdsIsStoredWhole(Saleroom room) {
        SaleId id = SaleId.of("é'; --\\");
        Sale.Builder builder =
                Sale.builder(id, proxy("10").softClose(Estate.TWO_MINUTES).build());
        AuctionId[] lots = IntStream.range(0, 300)
                .mapToObj(i -> AuctionId.of(i + ", %'" + "é".repeat(120)))
                .toArray(AuctionId[]::new);
        Stream.of(lots).forEach(builder::lot);
        Sale sale = builder.link(Arrays.copyOf(lots, Sale.MAX_LINKED_LOTS)).build();

        room.house().sales().create(sale);

        assertThat(Lot.allPages(128, paging -> room.house().queries().bySale(id, paging)))
                .extracting(view -> view.placement().orElseThrow())
                .isEqualTo(sale.lots().stream().map(Sale.Lot::placement).toList());
    }
}
