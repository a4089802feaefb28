package dev.outcry.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.memory.InMemoryBidRepository;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class StormTest {
    @Test
    void theStormEndsInASaleThatPassesTheIntegrityCheck() throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (AuctionHouse house =
                AuctionHouse.builder(InMemoryBidRepository.create()).build()) {
            assertThat(new Storm(house).run(new PrintStream(printed, true, UTF_8)))
                    .isTrue();
        }
        assertThat(printed.toString(UTF_8)).contains("paddle", "Sold to ", "Integrity check passed");
    }

    @Test
    void theIntegrityCheckFindsABidAndAWinnerThatNobodyWasToldOf() {
        AuctionId lot = AuctionId.of("lot");
        try (AuctionHouse house =
                AuctionHouse.builder(InMemoryBidRepository.create()).build()) {
            house.create(
                    lot,
                    Terms.proxy(Money.of("1", "USD"))
                            .runsFor(Duration.ofDays(1))
                            .build());
            Ledger ledger = new Ledger();
            Bid known = Bid.of(lot, UserId.of("ann"), Money.of("5", "USD"), RequestId.of("1"));
            ledger.record(known, house.place(known));
            house.place(Bid.of(lot, UserId.of("bob"), Money.of("9", "USD"), RequestId.of("2")));
            house.admin().endNow(lot, UserId.of("operator"), "test").orThrow();

            assertThat(ledger.differencesFrom(house.admin().inspect(lot).orElseThrow()))
                    .containsExactly(
                            "1 bids were accepted but 2 are stored", "the lot did not go to the highest bidder");
        }
    }
}
