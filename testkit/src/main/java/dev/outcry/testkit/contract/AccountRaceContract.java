package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.BidResult;
import dev.outcry.Reason;
import dev.outcry.Terms;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Bidders;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Blocks and limits across houses. */
interface AccountRaceContract {
    @Test
    default void aBlockOrALimitBindsTheNextBidInAnotherHouse(Saleroom room) {
        Bidders elsewhere = room.twoHouses().get(1).bidders();
        Lot lot = room.create(proxy("10")).after("A 20");

        elsewhere.block(A);
        assertThat(lot.place("A 30")).isRefused(Reason.BLOCKED);
        elsewhere.unblock(A);
        assertThat(lot.place("A 30")).isAccepted();
        elsewhere.setLimit(A, usd("40"));
        assertThat(lot.place("A 50")).isRefused(Reason.OVER_LIMIT);
        elsewhere.setLimit(A, usd("50"));
        assertThat(lot.place("A 50")).isAccepted();
    }

    @Test
    default void ofFiveHundredSimultaneousBidsExactlyThoseThatTheLimitCoversAreAccepted(Saleroom room) {
        List<AuctionHouse> houses = room.twoHouses();
        Terms terms = proxy("10").build();
        room.house().bidders().setLimit(A, usd("1000"));
        List<Lot> lots = atOnce(500, i -> {
            Lot lot = new Lot(houses.get(i % 2), AuctionId.of("lot-" + i));
            room.house().create(lot.id(), terms);
            return lot;
        });

        List<BidResult> results =
                atOnce(500, i -> untilNotBusy(lots.get(i).house(), lots.get(i).bid("A 10")));

        assertThat(Races.accepted(results)).hasSize(100);
        assertThat(Races.refusals(results)).hasSize(400).containsOnly(Reason.OVER_LIMIT);
        assertThat(room.house().bidders().account(A).exposure().values()).containsExactly(new BigDecimal("1000.00"));
    }
}
