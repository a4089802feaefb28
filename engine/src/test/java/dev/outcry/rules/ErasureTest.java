package dev.outcry.rules;

import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionDetail;
import dev.outcry.PaymentReference;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErasureTest {
    private final Lot lot = Lot.of(proxy("10").seller(user("sam"))).bids("B 30, A 50");

    @Test
    void nobodyWithAPartInALiveAuctionIsErased() {
        lot.then(new Command.RemoveBidder(user("S")));

        assertThat(Stream.of("sam", "A", "B", "S").map(name -> lot.answer(erase(name))))
                .containsOnly("STILL_INVOLVED");
    }

    @Test
    void aLoserGoesAtTheCloseAndTheirPaddleStaysInTheHistory() {
        lot.closed().then(erase("B"));

        assertThat(lot.state().standingOf(user("B"))).isEmpty();
        assertThat(lot.history()).containsExactly("nobody 10", "nobody 30 auto", "A 31");
        assertThat(lot.answer(erase("B"))).isEqualTo("unchanged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "sam"})
    void theWinnerAndTheSellerGoOnceTheSaleIsSettled(String name) {
        assertThat(lot.closed().answer(erase(name))).isEqualTo("STILL_INVOLVED");

        AuctionDetail detail =
                lot.then(new Command.Settle(user("A"))).then(erase(name)).detail();

        assertThat(List.of(
                        detail.awards().get(0).winner(), detail.terms().seller().orElseThrow()))
                .contains(user("nobody"))
                .doesNotContain(user(name));
    }

    @Test
    void aBidderWithAnOpenOfferStays() {
        lot.closed().then(new Command.VoidSale(user("A"))).then(new Command.MakeOffer(LENGTH));

        assertThat(lot.answer(erase("B"))).isEqualTo("STILL_INVOLVED");
    }

    @Test
    void paymentReferencesGoOnceTheDepositIsReleased() {
        Lot paid = Lot.of(proxy("10").deposit(money("5")))
                .then(new Command.RecordDeposit(user("A"), PaymentReference.of("card")));

        assertThat(paid.answer(erase("A"))).isEqualTo("STILL_INVOLVED");
        assertThat(paid.closed().then(erase("A")).state().standing(1).payments())
                .isEmpty();
    }

    @Test
    void theLogNeverHeldTheSeller() {
        assertThat(lot.log().get(0).fact().terms().orElseThrow().seller()).isEmpty();
    }

    private static Command erase(String name) {
        return new Command.Erase(user(name), user("nobody"));
    }
}
