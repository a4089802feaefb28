package dev.outcry;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SaleTest {
    private static final AuctionId A = AuctionId.of("a");
    private static final AuctionId B = AuctionId.of("b");
    private static final AuctionId C = AuctionId.of("c");
    private static final Money TEN = Money.of("10", "USD");
    private static final Instant END = Instant.parse("2030-01-01T20:00:00Z");
    private static final SoftClose SOFT_CLOSE = SoftClose.addingToEnd(ofMinutes(2), ofMinutes(2));

    @Test
    void linkedLotsTakeOneTurnBetweenThem() {
        Sale sale = sale().lot(C)
                .lot(B)
                .lot(A)
                .lot(AuctionId.of("d"))
                .link(A, C)
                .staggeredBy(ofMinutes(1))
                .build();

        assertThat(sale.lots())
                .extracting(lot -> Duration.between(END, lot.terms().endsAt().orElseThrow())
                        .toMinutes())
                .containsExactly(0L, 1L, 0L, 2L);
        assertThat(sale.lots().get(0).placement().linked()).containsExactly(A, C);
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void mistakes(ThrowingCallable mistake, String message) {
        assertThatIllegalArgumentException().isThrownBy(mistake).withMessageContaining(message);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                mistake(() -> sale().build(), "at least one lot"),
                mistake(() -> sale().lot(A).lot(A), "lot a is in the sale twice"),
                mistake(() -> sale().lot(A).lot(B, terms -> terms.quantity(3)), "lot b: a quantity above 1"),
                mistake(() -> sale().lot(A, terms -> null), "lot a: the builder that own returns is required"),
                mistake(() -> sale().staggeredBy(ofMinutes(-1)), "stagger"),
                mistake(() -> sale().lot(A).link(A), "must be from 2 to 50"),
                mistake(() -> sale().lot(A).link(A, A), "linked to itself"),
                mistake(() -> sale().lot(A).link(A, B), "lot b must be added before"),
                mistake(() -> sale().lot(A).lot(B).lot(C).link(A, B).link(C, B), "lot b is linked already"),
                mistake(
                        () -> sale().lot(A).lot(B, terms -> terms.buyNow(TEN)).link(A, B),
                        "buyNow would close linked lot b"),
                mistake(() -> sale().lot(A).lot(B, terms -> Terms.sealed(TEN)).link(A, B), "lot b has none or another"),
                mistake(
                        () -> sale().lot(A)
                                .lot(B, terms -> terms.softClose(SOFT_CLOSE.atMost(1)))
                                .link(A, B),
                        "the same softClose"),
                mistake(
                        () -> {
                            Sale.Builder sale = sale();
                            IntStream.rangeClosed(0, Sale.MAX_LOTS).forEach(i -> sale.lot(AuctionId.of("lot" + i)));
                        },
                        "at most 10,000 lots"));
    }

    private static Arguments mistake(ThrowingCallable mistake, String message) {
        return Arguments.of(mistake, message);
    }

    private static Sale.Builder sale() {
        return Sale.builder(
                SaleId.of("estate"),
                Terms.proxy(TEN).softClose(SOFT_CLOSE).endsAt(END).build());
    }
}
