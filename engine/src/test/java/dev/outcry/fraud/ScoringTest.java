package dev.outcry.fraud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    private final Weights defaults = Weights.defaults();

    @Test
    void byDefaultOnlyTheSellersNetworkIsEnoughOnItsOwn() {
        assertThat(Signal.values())
                .filteredOn(signal -> defaults.flags(defaults.score(Set.of(signal))))
                .containsExactly(Signal.SELLER_NETWORK);
    }

    @Test
    void aHostsWeightsSetThePointsAndZeroHidesASignal() {
        Weights own = defaults.with(Signal.NEW_ACCOUNT, 7).with(Signal.ONE_SELLER, 0);

        Score score = own.score(Set.of(Signal.NEW_ACCOUNT, Signal.ONE_SELLER, Signal.RIVAL_DEVICE));

        assertThat(score.points()).containsExactly(entry(Signal.RIVAL_DEVICE, 5), entry(Signal.NEW_ACCOUNT, 7));
        assertThat(own.flaggingAt(12).flags(score)).isTrue();
        assertThat(own.flaggingAt(13).flags(score)).isFalse();
    }

    @Test
    void weightsOutOfRangeAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> defaults.with(Signal.NEW_ACCOUNT, -1))
                .withMessageContaining("points");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> defaults.flaggingAt(0))
                .withMessageContaining("threshold");
    }

    @ParameterizedTest
    @CsvSource({"5, 5, 1, true", "4, 4, 0, false", "5, 5, 2, false", "8, 6, 0, true", "9, 6, 0, false"})
    void aRecordFavoursASellerWithFiveAuctionsThreeQuartersOfAllAndFewWins(
            int auctions, int withSeller, int wins, boolean favours) {
        assertThat(new TrackRecord(auctions, withSeller, wins).favoursSeller()).isEqualTo(favours);
    }

    @Test
    void evidenceThatLapsesAndReturnsDoesNotReopenADismissedFinding() {
        Score first = defaults.score(Set.of(Signal.SELLER_NETWORK));
        Score second = defaults.score(Set.of(Signal.QUICK_ANSWERS, Signal.ONE_SELLER));
        Finding both =
                Finding.raised(AuctionId.of("lot"), 1, first, Instant.EPOCH).after(second, Instant.EPOCH);

        Finding dismissed = both.dismissed(both.score(), new Audit(UserId.of("operator"), "a neighbour"));

        assertThat(dismissed.after(first, Instant.EPOCH).status()).isEqualTo(FlagStatus.DISMISSED);
    }
}
