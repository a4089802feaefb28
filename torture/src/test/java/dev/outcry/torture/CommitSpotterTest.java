package dev.outcry.torture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CommitSpotterTest {
    private final CommitSpotter spotter = new CommitSpotter();

    @Test
    void anIsolationLevelIsNoCommit() {
        assertThat(spots("BEGIN ISOLATION LEVEL READ COMMITTED")).isFalse();
        assertThat(spots("INSERT INTO log VALUES (1); COMMIT; DO RELEASE_ALL_LOCKS()"))
                .isTrue();
    }

    @Test
    void aCommitIsStillSpottedOnceItGoesByItsPreparedName() {
        assertThat(spots("P....S_7\0 COMMIT\0")).isTrue();

        assertThat(spots("B....\0S_7\0")).isTrue();
        assertThat(spots("B....\0S_71\0")).isFalse();
    }

    private boolean spots(String sent) {
        return spotter.isCommit(sent.getBytes(ISO_8859_1), sent.length());
    }
}
