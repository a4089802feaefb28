package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.EntryKind;
import dev.outcry.HistoryLine;
import dev.outcry.Paging;
import dev.outcry.Percent;
import dev.outcry.Reason;
import dev.outcry.Relist;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** New rounds of an unsold lot, by rule and by hand. */
interface RelistContract {
    @Test
    default void anUnsoldLotIsRelistedOnTimeAndCheaperUntilTheRuleRunsOut(Saleroom room) {
        Relist rule = Relist.upTo(2).after(ofDays(1)).cutting(Percent.of(10), Percent.of(50));
        Lot lot =
                room.create(proxy("100").reserve(usd("800")).runsFor(ofDays(7)).relist(rule));

        room.advance(ofDays(60));

        assertThat(lot.entries(EntryKind.CLOSED))
                .extracting(closed -> Duration.between(Saleroom.START, closed.at()))
                .containsExactly(ofDays(7), ofDays(15), ofDays(23));
        assertThat(lot.view().startPrice()).isEqualTo(usd("81"));
        assertThat(lot.detail().terms().reserve()).contains(usd("200"));
        assertThat(lot.detail().relistsAt()).isEmpty();
    }

    @Test
    default void aNewRoundHasAnEmptyHistoryAndTheOldOneStaysReadable(Saleroom room) {
        Lot lot = room.create(proxy("10").reserve(usd("100")).relist(Relist.upTo(1)))
                .after("A 20", "B 30");
        List<HistoryLine> firstRound = lot.history();

        room.advance(ofHours(1));

        assertThat(lot.history()).isEmpty();
        assertThat(lot.after("A 15").lead()).isEqualTo("A at 10.00");
        assertThat(room.house().history(lot.id(), 1, Paging.first(10)).items())
                .hasSize(3)
                .isEqualTo(firstRound);
    }

    @Test
    default void anOperatorRelistsOnlyAClosedUnsoldLot(Saleroom room) {
        Lot unsold = room.create(proxy("10"));
        Lot sold = room.create(proxy("10")).after("A 20");
        assertThat(room.admin().relist(unsold.id(), OPERATOR, WHY)).isRefused(Reason.NOT_CLOSED);
        room.advance(ofHours(1));

        assertThat(room.admin().relist(sold.id(), OPERATOR, WHY)).isRefused(Reason.ALREADY_SOLD);
        assertThat(room.admin().relist(unsold.id(), proxy("5").build(), OPERATOR, WHY))
                .isDone();

        assertThat(unsold.view().round()).isEqualTo(2);
        assertThat(unsold.after("B 7").lead()).isEqualTo("B at 5.00");
    }

    @Test
    default void cancellingBetweenRoundsCallsOffTheRelist(Saleroom room) {
        Lot lot = room.create(proxy("10").relist(Relist.upTo(1).after(ofDays(1))));
        room.advance(ofHours(1));

        assertThat(room.admin().cancel(lot.id(), OPERATOR, WHY)).isDone();
        room.advance(ofDays(2));

        assertThat(lot.view().round()).isEqualTo(1);
    }
}
