package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.Terms;
import java.math.BigDecimal;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What counts against a bidding limit, and what frees it. */
interface LimitContract {
    @Test
    default void aBidOfExactlyTheWholeLimitIsAccepted(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));
        Lot lot = room.create(proxy("10"));

        assertThat(lot.place("A 100.01")).isRefused(Reason.OVER_LIMIT);
        assertThat(lot.place("A 60")).isAccepted();
        assertThat(lot.place("A 100")).isAccepted();
        assertThat(room.create(proxy("0.01")).place("A 0.01")).isRefused(Reason.OVER_LIMIT);
        assertThat(room.house().bidders().account(A).exposure())
                .isEqualTo(Map.of(usd("1").currency(), new BigDecimal("100.00")));
    }

    @Test
    default void beingOutbidFreesTheLimit(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));
        Lot first = room.create(proxy("10")).after("A 100");
        Lot second = room.create(proxy("10"));
        assertThat(second.place("A 100")).isRefused(Reason.OVER_LIMIT);

        first.accept("B 101");

        assertThat(second.place("A 100")).isAccepted();
    }

    @Test
    default void aWinCountsAtItsPriceUntilItIsSettled(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));
        Lot won = room.create(proxy("30")).after("A 100");
        room.advance(ofHours(1));
        Lot next = room.create(proxy("10"));

        assertThat(next.place("A 70.01")).isRefused(Reason.OVER_LIMIT);
        assertThat(next.place("A 70")).isAccepted();
        room.admin().settle(won.id(), A, OPERATOR, WHY).orThrow();
        assertThat(next.place("A 100")).isAccepted();
    }

    @Test
    default void aSealedBidCountsUntilTheCloseEvenIfItIsBeaten(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));
        room.create(sealed("10")).after("A 100", "B 200");
        Lot other = room.create(proxy("10").runsFor(ofHours(2)));

        assertThat(other.place("A 10")).isRefused(Reason.OVER_LIMIT);
        room.advance(ofHours(1));
        assertThat(other.place("A 100")).isAccepted();
    }

    @Test
    default void aPurchaseIsCheckedAndThenCounts(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));
        Lot first = room.create(proxy("10").buyNow(usd("60")));
        Lot second = room.create(proxy("10").buyNow(usd("60")));

        assertThat(room.house().place(first.purchase("A", "60"))).isAccepted();
        assertThat(room.house().place(second.purchase("A", "60"))).isRefused(Reason.OVER_LIMIT);
    }

    @Test
    default void anAcceptedOfferIsCheckedAndThenCounts(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));
        Lot unsold = room.create(proxy("10").reserve(usd("500"))).after("A 60");
        room.advance(ofHours(1));
        room.admin().offerSecondChance(unsold.id(), ofDays(1), OPERATOR, WHY).orThrow();
        Lot other = room.create(proxy("10")).after("A 41");

        assertThat(room.house().asBidder(A).acceptOffer(unsold.id())).isRefused(Reason.OVER_LIMIT);
        other.accept("B 42");
        assertThat(room.house().asBidder(A).acceptOffer(unsold.id())).isDone();
        assertThat(other.place("A 50")).isRefused(Reason.OVER_LIMIT);
    }

    @Test
    default void aRefusalIsTheSameWhetherOrNotTheBidWouldHaveLed(Saleroom room) {
        room.house().bidders().setLimit(A, usd("50"));
        Lot wouldLead = room.create(proxy("10")).after("B 20");
        Lot wouldLose = room.create(proxy("10")).after("B 900");

        BidResult refusal = wouldLead.place("A 100");

        assertThat(refusal).isRefused(Reason.OVER_LIMIT).isEqualTo(wouldLose.place("A 100"));
        assertThat(wouldLose.lead()).isEqualTo("B at 10.00");
    }

    @Test
    default void otherCurrenciesAndReverseAuctionsLieOutsideALimit(Saleroom room) {
        room.house().bidders().setLimit(A, usd("100"));

        room.create(sealed("500").reverse()).accept("A 400");
        room.create(Terms.sealed(Money.of("10", "EUR")).runsFor(ofHours(1))).accept("A 400 EUR");

        assertThat(room.create(proxy("10")).place("A 100")).isAccepted();
    }
}
