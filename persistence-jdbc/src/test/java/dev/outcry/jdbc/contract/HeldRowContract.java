package dev.outcry.jdbc.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.answerTo;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Reason;
import dev.outcry.house.AuctionHouse;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Under every lock strategy, a host's open transaction on one auction's row delays no other auction. */
interface HeldRowContract {
    Tables tables();

    @Test
    default void aRowThatAnotherConnectionHoldsDelaysNoOtherAuction(Saleroom room) {
        assertOthersGoOn(room, "SELECT 1 FROM outcry_auctions WHERE id = 'held' FOR UPDATE");
    }

    @Test
    default void aHostsUncommittedForeignKeyDelaysNoOtherAuction(Saleroom room) {
        tables().execute("CREATE TABLE outcry_host_orders (lot "
                + tables().server().idType() + ", FOREIGN KEY (lot) REFERENCES outcry_auctions (id))");
        try {
            assertOthersGoOn(room, "INSERT INTO outcry_host_orders VALUES ('held')");
        } finally {
            tables().execute("DROP TABLE outcry_host_orders");
        }
    }

    @Test
    default void aBidOnAHeldRowIsBusyAndNotUnknown(Saleroom room) {
        Lot lot = room.create(AuctionId.of("held"), proxy("10"));
        AuctionHouse impatient = room.open(room.builder().patience(ofMillis(50)));
        Bid bid = lot.bid("A 20");

        BidResult result = tables().whileUncommitted(
                        "UPDATE outcry_auctions SET version = version + 1", () -> impatient.place(bid));

        assertThat(result).isRefused(Reason.BUSY);
        assertThat(room.house().place(bid)).isAccepted();
    }

    /** One writer takes both auctions' bids, so that they meet in its batches and it alone must get past the row. */
    private void assertOthersGoOn(Saleroom room, String holdingStatement) {
        Lot held = room.create(AuctionId.of("held"), sealed("10"));
        Lot free = room.create(sealed("10"));
        AuctionHouse house = room.open(room.builder().writers(1).patience(ofMinutes(1)));
        List<CompletableFuture<BidResult>> waiting = new ArrayList<>();

        long acceptedMeanwhile = tables().whileUncommitted(holdingStatement, () -> {
            for (int i = 0; i < 10; i++) {
                waiting.add(house.placeAsync(held.bid("bidder" + i + " 20")));
                assertThat(house.place(free.bid("bidder" + i + " 20"))).isAccepted();
            }
            assertThat(house.view(held.id())).isPresent();
            return free.detail().acceptedBids();
        });

        assertThat(acceptedMeanwhile).isEqualTo(10);
        assertThat(waiting).allSatisfy(answer -> assertThat(answerTo(answer)).isAccepted());
    }
}
