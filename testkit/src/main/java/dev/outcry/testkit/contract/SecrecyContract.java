package dev.outcry.testkit.contract;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to an auction, nothing that a visitor or a rival is given holds a secret. */
interface SecrecyContract {
    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    default void noViewEventRefusalOrTextGivesASecretAway(int seed, Saleroom room) {
        new SecrecyWalk(room, seed).run();
    }
}
