package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.outcry.Audit;
import dev.outcry.Reason;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Opinion;
import dev.outcry.fraud.Score;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Fraud;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What operators can do with flags. */
interface FraudReviewContract {
    @Test
    default void flagsArePagedByAuctionAndPaddleWithinTheirStatus(Saleroom room) {
        AuctionHouse house = onDemand(room);
        Lot later = Shills.listed(house, "a");
        Lot earlier = Shills.listed(house, "B");
        Stream.of("A 20", "B 30", "C 40")
                .forEach(bid -> Stream.of(later, earlier).forEach(lot -> Shills.caught(lot, bid)));

        house.fraud().dismiss(house.fraud().flag(later.id(), B).orElseThrow(), OPERATOR, WHY);

        assertThat(Shills.flags(house, FlagStatus.OPEN))
                .extracting(flag -> flag.auction().value() + flag.paddle())
                .containsExactly("B1", "B2", "B3", "a1", "a3");
        assertThat(Shills.flags(house, FlagStatus.DISMISSED))
                .extracting(Flag::bidder, Flag::review)
                .containsExactly(tuple(B, Optional.of(new Audit(OPERATOR, WHY))));
    }

    @Test
    default void aDismissedFlagComesBackOnlyForANewSignal(Saleroom room) {
        Lot lot = Shills.listed(onDemand(room), "lot");
        Fraud fraud = lot.house().fraud();
        Flag seen = Shills.caught(lot, "A 20");

        assertThat(fraud.dismiss(seen, OPERATOR, WHY)).isTrue();
        assertThat(Shills.caught(lot, "A 30").status()).isEqualTo(FlagStatus.DISMISSED);

        lot.accept(lot.bid("A 40").from(Shills.at(Shills.HOME).withAgent("the seller's laptop")));
        assertThat(fraud.score(lot.id())).extracting(Flag::status).containsExactly(FlagStatus.OPEN);
        assertThat(fraud.dismiss(seen, OPERATOR, WHY))
                .as("dismissing what was not seen")
                .isFalse();
    }

    @Test
    default void housesThatScoreAtOnceRaiseOneFlag(Saleroom room) {
        List<AuctionHouse> houses = List.of(onDemand(room), onDemand(room));
        Lot lot = Shills.listed(houses.get(0), "lot");
        lot.accept(lot.bid("A 20").from(Shills.at(Shills.HOME)));

        atOnce(8, i -> houses.get(i % 2).fraud().score(lot.id()));

        assertThat(Shills.flags(room.house(), FlagStatus.OPEN)).hasSize(1);
    }

    @Test
    default void anOperatorCanPauseAndThenRemoveAndBlockInOneCall(Saleroom room) {
        Lot lot = Shills.listed(onDemand(room), "lot").after("B 100");
        Flag flag = Shills.caught(lot, "A 90");
        Fraud fraud = room.house().fraud();

        assertThat(fraud.pause(flag, OPERATOR, WHY)).isDone();
        assertThat(lot.place("C 200")).isRefused(Reason.PAUSED);
        assertThat(fraud.removeAndBlock(flag, OPERATOR, WHY)).isDone();
        assertThat(fraud.removeAndBlock(flag, OPERATOR, WHY)).changedNothing();

        assertThat(lot.lead()).isEqualTo("B at 10.00");
        assertThat(room.create(proxy("10")).place("A 10")).isRefused(Reason.BLOCKED);
        assertThat(fraud.dismiss(flag, OPERATOR, WHY)).isFalse();
        assertThat(Shills.flags(room.house(), FlagStatus.UPHELD))
                .extracting(Flag::bidder)
                .containsExactly(A);
    }

    @Test
    default void aShillOnAClosedAuctionIsStillBlocked(Saleroom room) {
        Flag flag = Shills.caught(Shills.listed(onDemand(room), "lot"), "A 90");
        room.advance(ofHours(1));

        assertThat(room.house().fraud().removeAndBlock(flag, OPERATOR, WHY)).isRefused(Reason.ENDED);

        assertThat(room.house().bidders().account(A).blocked()).isTrue();
        assertThat(Shills.flags(room.house(), FlagStatus.OPEN)).isEmpty();
    }

    @Test
    default void aSecondOpinionIsShownWithTheFlagAndItsFailureChangesNothing(Saleroom room) {
        List<Score> asked = new CopyOnWriteArrayList<>();
        CompletableFuture<Opinion> answer = new CompletableFuture<>();
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly().withSecondOpinion(score -> {
            asked.add(score);
            if (asked.size() == 1) {
                throw new IllegalStateException("The judge is out");
            }
            return answer.get();
        }));
        Flag unadvised = Shills.caught(Shills.listed(house, "one"), "A 20");
        Flag advised = Shills.caught(Shills.listed(house, "other"), "A 20");

        answer.complete(new Opinion(true, "one household"));

        eventually(
                "the opinion is stored",
                () -> house.fraud()
                        .flag(advised.auction(), A)
                        .flatMap(Flag::opinion)
                        .equals(Optional.of(answer.join())));
        assertThat(house.fraud().score(unadvised.auction())).containsExactly(unadvised);
        assertThat(asked).containsExactly(unadvised.score(), advised.score());
    }

    private static AuctionHouse onDemand(Saleroom room) {
        return Shills.house(room, Shills.options().onDemandOnly());
    }
}
