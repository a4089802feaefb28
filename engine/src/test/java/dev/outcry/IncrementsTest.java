package dev.outcry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class IncrementsTest {
    @Test
    void theUsPresetStepsUpAtEachBound() {
        assertSteps(
                Increments.ebayUs(),
                List.of(1, 5, 25, 100, 250, 500, 1_000, 2_500, 5_000),
                List.of(5, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000));
    }

    @Test
    void theUkPresetStepsUpAtEachBound() {
        assertSteps(
                Increments.ebayUk(),
                List.of(1, 5, 15, 60, 150, 300, 600, 1_500, 3_000),
                List.of(5, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000));
    }

    @Test
    void aPriceUnderTheFirstBoundTakesTheFirstStep() {
        assertThat(Increments.tiered(tier("10", "2"), tier("20", "5")).stepAt(1))
                .isEqualTo(200);
    }

    @Test
    void stepsThatCouldNotMoveAPriceAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Increments.tiered())
                .withMessageContaining("1 to 100 tiers");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Increments.tiered(tier("10", "1"), tier("10", "2")))
                .withMessageContaining("rising bounds");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Increments.percent(0))
                .withMessageContaining("above zero");
    }

    private static void assertSteps(Increments preset, List<Integer> boundsInMajorUnits, List<Integer> steps) {
        for (int i = 0; i < boundsInMajorUnits.size(); i++) {
            long bound = boundsInMajorUnits.get(i) * 100L;
            assertThat(preset.stepAt(bound - 1)).isEqualTo(steps.get(i).longValue());
            assertThat(preset.stepAt(bound)).isEqualTo(steps.get(i + 1).longValue());
        }
    }

    private static Increments.Tier tier(String from, String step) {
        return new Increments.Tier(Money.of(from, "USD"), Money.of(step, "USD"));
    }
}
