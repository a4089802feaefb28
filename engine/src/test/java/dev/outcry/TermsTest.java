package dev.outcry;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TermsTest {
    private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");
    private static final Money EUROS = Money.of("20", "EUR");
    private static final SoftClose SOFT = SoftClose.addingToEnd(ofSeconds(60), ofSeconds(60));

    static Stream<Arguments> mistakes() {
        return Stream.of(
                mistake(() -> Terms.proxy(usd("10")), "terms need an end: set runsFor or endsAt"),
                mistake(() -> Terms.proxy(null), "startPrice is required"),
                mistake(() -> proxy().seller(null), "seller is required"),
                mistake(() -> proxy().startsAt(NOON).endsAt(NOON), "endsAt must be after startsAt"),
                mistake(() -> proxy().endsAt(Instant.MAX), "endsAt must lie in the years 1970 to 2199"),
                mistake(() -> proxy().runsFor(Duration.ZERO), "runsFor must be positive"),
                mistake(() -> proxy().runsFor(ofDays(-1)), "runsFor must lie between zero and ten years"),
                mistake(
                        () -> proxy().runsFor(ofSeconds(Long.MAX_VALUE)),
                        "runsFor must lie between zero and ten years"),
                mistake(() -> proxy().reserve(EUROS), "reserve is in EUR, but the start price is in USD"),
                mistake(() -> proxy().buyNow(EUROS), "buyNow is in EUR, but the start price is in USD"),
                mistake(() -> proxy().deposit(EUROS), "deposit is in EUR, but the start price is in USD"),
                mistake(
                        () -> proxy().increments(Increments.ebayUk()),
                        "increments is in GBP, but the start price is in USD"),
                mistake(() -> proxy().buyNow(usd("9.99")), "buyNow must reach the start price"),
                mistake(() -> proxy().reverse().buyNow(usd("10.01")), "buyNow must reach the start price"),
                mistake(() -> proxy().reserve(usd("50")).buyNow(usd("49.99")), "buyNow must reach the reserve"),
                mistake(() -> proxy().floor(usd("1")), "floor is for reverse auctions and falling clocks"),
                mistake(() -> proxy().reverse().floor(usd("11")), "floor must not be above the start price"),
                mistake(
                        () -> proxy().reverse().floor(usd("5")).reserve(usd("4")),
                        "floor must not be above the reserve"),
                mistake(() -> proxy().reverse().floor(usd("5")).buyNow(usd("4")), "floor must not be above buyNow"),
                mistake(() -> proxy().secondPrice(), "secondPrice is for sealed auctions"),
                mistake(() -> proxy().softClose(SOFT.atMost(0)), "soft-close cap must be positive"),
                mistake(() -> proxy().relist(Relist.upTo(0)), "relist times must be positive"),
                mistake(
                        () -> proxy().relist(Relist.upTo(1).when(Outcome.SOLD)),
                        "a sold or cancelled lot is not relisted by rule"),
                mistake(() -> sealed().softClose(SOFT), "softClose would give away sealed bids"),
                mistake(() -> sealed().buyNow(usd("50")), "buyNow would give away sealed bids"),
                mistake(() -> sealed().maximumMayBeLowered(), "maximumMayBeLowered is for proxy auctions"),
                mistake(() -> sealed().quantity(0), "quantity must be from 1 to 1000000"),
                mistake(() -> proxy().quantity(2), "a quantity above 1 is for standard, sealed and clock auctions"),
                mistake(() -> rankOnly().quantity(2), "a quantity above 1 is for standard, sealed and clock auctions"),
                mistake(() -> sealed().quantity(2).secondPrice(), "secondPrice is for a single unit: use uniformPrice"),
                mistake(
                        () -> Terms.standard(usd("10"))
                                .runsFor(ofDays(1))
                                .quantity(2)
                                .buyNow(usd("50")),
                        "buyNow is for a single unit"),
                mistake(
                        () -> sealed().uniformPrice(),
                        "uniformPrice is for standard and sealed auctions of several units"),
                mistake(
                        () -> clock().quantity(2).uniformPrice(),
                        "uniformPrice is for standard and sealed auctions of several units"),
                mistake(
                        () -> sealed().startPrice(usd("10000000.01")).quantity(1_000_000),
                        "quantity times the start price, or the ceiling, must be at most 10^15 minor units"),
                mistake(() -> Terms.clock(usd("10"), usd("1"), Duration.ZERO), "interval must be positive"),
                mistake(
                        () -> Terms.clock(usd("10"), EUROS, ofSeconds(1)).runsFor(ofDays(1)),
                        "the clock's step is in EUR, but the start price is in USD"),
                mistake(() -> clock().floor(usd("11")), "floor must not be above the start price"),
                mistake(
                        () -> clock().ceiling(usd("11")),
                        "ceiling is for a reverse clock: this one falls to its floor"),
                mistake(() -> clock().reverse(), "a reverse clock rises, so it needs a ceiling and takes no floor"),
                mistake(() -> clock().reverse().ceiling(usd("9")), "ceiling must not be below the start price"),
                mistake(() -> clock().reserve(usd("5")), "a clock takes no reserve: it stops at its floor or ceiling"),
                mistake(() -> clock().buyNow(usd("50")), "a clock takes no buyNow: every take buys"),
                mistake(() -> clock().softClose(SOFT), "a clock takes no softClose: no take can be answered"),
                mistake(
                        () -> clock().retractionCutoff(ofDays(1)),
                        "a clock takes no retractionCutoff: a taker could wait for a better price"),
                mistake(() -> proxy().ceiling(usd("50")), "ceiling is for clock auctions"),
                mistake(() -> sealed().buyerAwards(), "buyerAwards is for rank-only auctions"),
                mistake(() -> rankOnly().buyNow(usd("5")), "buyNow would give away a rank-only price"),
                mistake(
                        () -> rankOnly().buyerAwards().reserve(usd("5")),
                        "buyerAwards takes no reserve: the buyer may decline every bid"),
                mistake(
                        () -> rankOnly().relist(Relist.upTo(1).when(Outcome.AWAITING_AWARD)),
                        "a lot that awaits its award is not relisted"));
    }

    private static Terms.Builder clock() {
        return Terms.clock(usd("10"), usd("1"), ofSeconds(1)).runsFor(ofDays(1));
    }

    private static Terms.Builder rankOnly() {
        return Terms.rankOnly(usd("10")).runsFor(ofDays(1));
    }

    private static Arguments mistake(Supplier<Terms.Builder> terms, String message) {
        return Arguments.of(terms, message);
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mistakes")
    void aMistakeIsRefusedNamingTheField(Supplier<Terms.Builder> terms, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> terms.get().build())
                .withMessage(message);
    }

    @Test
    void aBuilderFromTermsKeepsEveryTerm() {
        Terms open = proxy().reverse()
                .seller(UserId.of("sam"))
                .increments(Increments.percent(5))
                .reserve(usd("8"))
                .floor(usd("1"))
                .buyNow(usd("2"))
                .ownRaise(OwnRaise.COMPLETES_STEP)
                .startsAt(NOON)
                .softClose(SOFT)
                .endingSoon(ofSeconds(60))
                .relist(Relist.upTo(1))
                .retractionCutoff(ofSeconds(5))
                .maximumMayBeLowered()
                .deposit(usd("3"))
                .invitationOnly()
                .build();
        Terms sealed = sealed().secondPrice().endsAt(NOON).build();

        assertThat(open.toBuilder().build()).isEqualTo(open);
        assertThat(sealed.toBuilder().build()).isEqualTo(sealed);
    }

    @Test
    void timesAreCutToTheMicrosecondsThatEveryStoreKeeps() {
        assertThat(proxy().endsAt(NOON.plusNanos(1_999)).build().endsAt()).contains(NOON.plusNanos(1_000));
    }

    private static Terms.Builder proxy() {
        return Terms.proxy(usd("10")).runsFor(ofDays(7));
    }

    private static Terms.Builder sealed() {
        return Terms.sealed(usd("10")).runsFor(ofDays(7));
    }

    private static Money usd(String amount) {
        return Money.of(amount, "USD");
    }
}
