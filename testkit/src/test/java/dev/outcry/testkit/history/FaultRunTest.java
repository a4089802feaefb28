package dev.outcry.testkit.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each run draws a new seed; {@code -Doutcry.seed=N} repeats one. The seed fixes the bids and the mishaps, and not how the
 * threads interleave.
 */
class FaultRunTest {
    private static final int BIDS = Integer.getInteger("outcry.bids", 8_000);

    /** Every mishap is logged, as it should be. */
    private final Logger log = Logger.getLogger("dev.outcry");

    @BeforeEach
    void silenceTheLog() {
        log.setLevel(Level.OFF);
    }

    @AfterEach
    void restoreTheLog() {
        log.setLevel(null);
    }

    @ParameterizedTest(name = "with locks: {0}")
    @ValueSource(booleans = {true, false})
    void everyPromiseHoldsThroughEveryMishap(boolean locking) {
        long seed = Long.getLong("outcry.seed", new Random().nextInt(1_000_000));
        System.out.println("Fault run with -Doutcry.seed=" + seed);
        Dice dice = new Dice(seed);

        try (FaultRun run = new FaultRun(seed, dice, locking)) {
            run.bid(BIDS);
            Map<Mishap, Integer> struck = dice.heal();
            Verdict verdict = run.finish();

            System.out.println(struck + "\n" + verdict.answers());
            assertThat(verdict.violations()).as("violations with seed %d", seed).isEmpty();
            assertThat(struck).containsOnlyKeys(Mishap.values());
            assertThat(verdict.answers()).containsKeys("accepted", "replayed", "ENDED", "REQUEST_CONFLICT");
        }
    }
}
