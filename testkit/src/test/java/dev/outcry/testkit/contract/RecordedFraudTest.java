package dev.outcry.testkit.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.fraud.Flag;
import dev.outcry.fraud.Score;
import dev.outcry.fraud.Signal;
import dev.outcry.fraud.Weights;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Measures the default weights on the recorded auctions, and prints the figures that the manual gives. */
class RecordedFraudTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void atMostTwoInAHundredRecordedBiddersAreFlagged(boolean withInventedContexts) {
        // Flagging at one point shows every signal, and the default threshold is then applied to the same scores.
        List<RecordedMarket.Sale> sales =
                replay(Weights.defaults().flaggingAt(1), withInventedContexts, Optional.empty());
        int bidders =
                sales.stream().mapToInt(RecordedMarket.Sale::recordedBidders).sum();
        List<Score> scores = sales.stream()
                .flatMap(sale -> sale.flags().stream())
                .map(Flag::score)
                .toList();
        long flagged = scores.stream().filter(Weights.defaults()::flags).count();
        long quick = scores.stream()
                .filter(score -> score.signals().contains(Signal.QUICK_ANSWERS))
                .count();

        System.out.printf(
                "| invented contexts: %s | flagged %s | quick answers %s |%n",
                withInventedContexts, share(flagged, bidders), share(quick, bidders));
        assertThat(quick).isPositive();
        assertThat(flagged * 100).isLessThanOrEqualTo(bidders * 2L);
    }

    @ParameterizedTest
    @CsvSource({
        "FROM_THE_SELLERS_NETWORK, 361",
        "ON_THE_SELLERS_DEVICE, 156",
        "ONE_ACCOUNT_QUICK, 113",
        "ONE_ACCOUNT_SLOW, 0",
        "NEW_ACCOUNTS_RETRACTING, 360",
        "NEW_ACCOUNTS_QUICK, 0",
        "OLD_ACCOUNTS_SLOW, 0"
    })
    void simulatedShillsAreCaughtAsOftenAsTheManualSays(ShillStrategy strategy, long auctionsCaught) {
        List<RecordedMarket.Sale> shilled = replay(Weights.defaults(), false, Optional.of(strategy)).stream()
                .filter(sale -> sale.shill().isPresent())
                .toList();
        List<RecordedMarket.Sale> caught =
                shilled.stream().filter(RecordedMarket.Sale::caughtShill).toList();

        System.out.printf(
                "| %s | auctions %s | sellers %s |%n",
                strategy, share(caught.size(), shilled.size()), share(sellers(caught), sellers(shilled)));
        assertThat(shilled).isNotEmpty();
        assertThat((long) caught.size()).isEqualTo(auctionsCaught);
    }

    private static List<RecordedMarket.Sale> replay(
            Weights weights, boolean inventsContexts, Optional<ShillStrategy> strategy) {
        try (RecordedMarket market = new RecordedMarket(weights, inventsContexts)) {
            return market.replay(RecordedAuction.readAll(), strategy);
        }
    }

    private static long sellers(List<RecordedMarket.Sale> sales) {
        return sales.stream().map(RecordedMarket.Sale::seller).distinct().count();
    }

    private static String share(long part, long whole) {
        return String.format(Locale.ROOT, "%d of %d (%.1f%%)", part, whole, 100.0 * part / whole);
    }
}
