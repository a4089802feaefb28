package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.clock;
import static dev.outcry.testkit.contract.Notation.rankOnly;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ActionResult;
import dev.outcry.BidResult;
import dev.outcry.Reason;
import dev.outcry.house.AuctionHouse;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Takers, bids for units and awards that race each other through two houses. */
interface FormatRaceContract {
    @Test
    default void ofFiveHundredSimultaneousTakersOfAHundredUnitsExactlyAHundredWin(Saleroom room) {
        Lot lot = room.create(clock("100", "5").quantity(100));
        List<AuctionHouse> houses = room.twoHouses();

        List<BidResult> results = atOnce(500, i -> untilNotBusy(houses.get(i % 2), lot.bid("taker" + i + " 100")));

        assertThat(Races.refusals(results)).hasSize(400).containsOnly(Reason.ENDED);
        assertThat(lot.sales())
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 500)
                        .filter(i -> results.get(i) instanceof BidResult.Accepted)
                        .mapToObj(i -> "taker" + i + " at 100.00")
                        .toList());
    }

    @Test
    default void simultaneousBidsForUnitsLeaveThemWithTheBestPrices(Saleroom room) {
        Lot lot = room.create(standard("1", "1").quantity(7).uniformPrice());
        List<AuctionHouse> houses = room.twoHouses();

        atOnce(60, i -> untilNotBusy(houses.get(i % 2), lot.bid("bidder" + i + " 3 at " + (i + 1))));
        room.advance(ofHours(1));

        assertThat(lot.sales())
                .containsExactlyInAnyOrder("bidder59 3 at 58.00", "bidder58 3 at 58.00", "bidder57 at 58.00");
    }

    @Test
    default void ofSimultaneousAwardsOneStands(Saleroom room) {
        Lot lot = room.create(rankOnly("100", "1").buyerAwards()).after("A 90", "B 80");
        List<AuctionHouse> houses = room.twoHouses();
        room.advance(ofHours(1));

        List<ActionResult> results =
                atOnce(2, i -> houses.get(i).admin().award(lot.id(), i == 0 ? A : B, OPERATOR, WHY));

        assertThat(results).filteredOn(ActionResult.Done.class::isInstance).hasSize(1);
        assertThat(lot.sales())
                .containsExactly(results.get(0) instanceof ActionResult.Done ? "A at 90.00" : "B at 80.00");
    }
}
