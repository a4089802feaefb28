package dev.outcry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PercentTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "2.5, 250",
        "2.5%, 250",
        "' 2.50 % ', 250",
        ".5, 50",
        "5., 500",
        "0.01, 1",
        "12.3400, 1234",
        "100, 10000"
    })
    void aShareIsReadAsPeopleTypeIt(String text, int basisPoints) {
        assertThat(Percent.of(text)).isEqualTo(new Percent(basisPoints));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "%", ".", "-1", "100.01", "1000", "0.001", "2,5", "ten"})
    void anythingElseIsRefusedWithTheRange(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Percent.of(text))
                .withMessage("percent must be from 0 to 100, with at most two decimals");
    }

    @ParameterizedTest
    @CsvSource({
        "10, 9, 1",
        "10, 100, 10",
        "10, 101, 11",
        "0, 500, 0",
        "0.01, 1, 1",
        "100, 1000000000000000, 1000000000000000",
        "99.99, 999999999999999, 999900000000000"
    })
    void aShareIsRoundedUpAndExactAtTheLargestAmount(String percent, long amount, long share) {
        assertThat(Percent.of(percent).shareOf(amount)).isEqualTo(share);
    }
}
