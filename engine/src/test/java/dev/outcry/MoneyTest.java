package dev.outcry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyTest {
    @ParameterizedTest
    @CsvSource({
        "99.50, USD, 9950",
        "99.5, usd, 9950",
        "' 99 ', ' EUR ', 9900",
        "'\u00a099\t', USD, 9900",
        ".5, USD, 50",
        "5., USD, 500",
        "+007, USD, 700",
        "1.2300, USD, 123",
        "900.00, JPY, 900",
        "1.234, KWD, 1234",
        "0.01, USD, 1",
        "10000000000000, USD, 1000000000000000"
    })
    void anAmountIsReadAsPeopleTypeIt(String amount, String currency, long minorUnits) {
        assertThat(Money.of(amount, currency).minorUnits()).isEqualTo(minorUnits);
    }

    @ParameterizedTest
    @CsvSource({
        "0, USD, from 1 to 10^15",
        "-5, USD, from 1 to 10^15",
        "10000000000000.01, USD, from 1 to 10^15",
        "99999999999999999999999, USD, from 1 to 10^15",
        "1.234, USD, 'more decimals than USD, which has 2'",
        "9.5, JPY, 'more decimals than JPY, which has 0'",
        "'1,500', USD, comma",
        "$5, USD, plain decimal",
        "1 500, USD, plain decimal",
        "1e3, USD, plain decimal",
        "NaN, USD, plain decimal",
        "., USD, plain decimal",
        "'', USD, plain decimal",
        ", USD, amount is required",
        "5, dollars, ISO 4217",
        "5, '', ISO 4217",
        "5, XAU, has no minor unit",
        "5, , currency is required"
    })
    void aBadAmountIsRefusedSayingWhy(String amount, String currency, String why) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Money.of(amount, currency))
                .withMessageContaining(why);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1E+999999999", "1E-999999999"})
    void anAbsurdExponentIsRefusedWithoutBeingExpanded(String amount) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Money.of(new BigDecimal(amount), "USD"))
                .withMessageStartingWith("amount");
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, 0, Money.MAX_MINOR_UNITS + 1})
    void minorUnitsHaveTheSameRange(long minorUnits) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Money.ofMinor(minorUnits, "USD"))
                .withMessageContaining("from 1 to 10^15");
    }

    @Test
    void anAmountPrintsWithItsCurrencysDecimals() {
        assertThat(Money.of("5", "USD")).hasToString("5.00 USD");
        assertThat(Money.of("5000", "JPY")).hasToString("5000 JPY");
    }

    @Test
    void onlyAmountsOfOneCurrencyCompare() {
        assertThat(Money.of("9", "USD")).isLessThan(Money.of("10", "USD"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThat(Money.of("9", "USD")).isLessThan(Money.of("10", "EUR")))
                .withMessageContaining("different currencies");
    }

    @Test
    void anAmountIsMultipliedOnlyWithinItsRange() {
        assertThat(Money.of("2.50", "USD").times(3)).isEqualTo(Money.of("7.50", "USD"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Money.ofMinor(Money.MAX_MINOR_UNITS, "USD").times(20_000));
    }
}
