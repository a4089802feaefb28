package dev.outcry.testkit.history;

import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.answerTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.BidResult;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.testkit.contract.Lot;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class LateCreationTest {
    private final CompletableFuture<Boolean> creationQueued = new CompletableFuture<>();
    private final CompletableFuture<Boolean> bidQueued = new CompletableFuture<>();

    @Test
    void aBidWhoseCommitLandsLateWithItsAuctionsCreationIsNoReplay() {
        try (AuctionHouse house =
                AuctionHouse.builder(new LateStore()).withoutCloser().build()) {
            Lot lot = new Lot(house, AuctionId.of("lot"));
            var created = CompletableFuture.supplyAsync(
                    () -> house.create(lot.id(), sealed("1").build()));
            answerTo(creationQueued);
            CompletableFuture<BidResult> answer = house.placeAsync(lot.bid("A 5"));
            bidQueued.complete(true);

            assertThat(answerTo(answer))
                    .isInstanceOfSatisfying(
                            BidResult.Accepted.class,
                            accepted -> assertThat(accepted.replayed()).isFalse());
            assertThat(answerTo(created).id()).isEqualTo(lot.id());
            assertThat(lot.detail().acceptedBids()).isOne();
        }
    }

    /** Holds the first batch until the bid has joined it, and lands each commit just after the house has looked for it. */
    private final class LateStore extends LocklessStore {
        private final AtomicReference<Changes> late = new AtomicReference<>();

        LateStore() {
            super(Clock.systemUTC());
        }

        @Override
        public Session open() {
            creationQueued.complete(true);
            answerTo(bidQueued);
            return super.open();
        }

        @Override
        Commit commit(Session real, Changes changes) {
            late.set(changes);
            return new Commit.Unknown();
        }

        @Override
        Snapshot read(Reader real, ReadSet wanted) {
            Snapshot found = real.read(wanted);
            Changes changes = late.getAndSet(null);
            if (changes != null) {
                try (Session session = memory.open()) {
                    session.commit(changes);
                }
            }
            return found;
        }
    }
}
