package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Races.answerTo;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionImport;
import dev.outcry.Terms;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Decision;
import dev.outcry.rules.Views;
import dev.outcry.spi.BidRepository;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Real eBay auctions end with eBay's winner and price. The system property {@code outcry.ebay} names their folder. One
 * house does all the bidding, so the lock strategy cannot matter, and one subclass for each store is enough.
 */
public abstract class RecordedAuctionsContract extends ContractBase {
    protected <R extends BidRepository> RecordedAuctionsContract(StoreUnderTest<R> store) {
        super(store, BidRepository::locks);
    }

    @Test
    void everyAuctionEndsAsItDidOnEbay(Saleroom room) {
        List<RecordedAuction> auctions = RecordedAuction.readAll();
        List<AuctionImport.PastBid> bids = new ArrayList<>();
        for (RecordedAuction auction : auctions) {
            room.house().create(auction.id(), auction.terms());
            bids.addAll(timed(auction, Saleroom.START));
        }

        bidToTheEnd(room, bids);

        assertRecordedResults(room, auctions);
    }

    @Test
    void everyAuctionImportedHalfWayEndsAsItDidOnEbay(Saleroom room) {
        List<RecordedAuction> auctions = RecordedAuction.readAll();
        List<AuctionImport.PastBid> remaining = new ArrayList<>();
        for (RecordedAuction auction : auctions) {
            // Each auction began just so long ago that its middle bid comes now.
            int half = auction.bids().size() / 2;
            Instant start = Saleroom.START.minus(auction.bids().get(half).sinceStart());
            List<AuctionImport.PastBid> bids = timed(auction, start);
            room.admin().importAuction(exported(auction, start, bids.subList(0, half)));
            remaining.addAll(bids.subList(half, bids.size()));
        }

        bidToTheEnd(room, remaining);

        assertRecordedResults(room, auctions);
    }

    private static List<AuctionImport.PastBid> timed(RecordedAuction auction, Instant start) {
        return auction.bids().stream()
                .map(recorded -> new AuctionImport.PastBid(recorded.bid(), start.plus(recorded.sinceStart())))
                .toList();
    }

    /** The pure rules stand in for the old system, since eBay recorded no price but the last. */
    private static AuctionImport exported(RecordedAuction auction, Instant start, List<AuctionImport.PastBid> bids) {
        Terms terms = auction.terms().toBuilder().startsAt(start).build();
        AuctionState state = ((Decision.Applied) BidEngine.create(auction.id(), terms, start)).state();
        for (AuctionImport.PastBid past : bids) {
            state = ((Decision.Applied) BidEngine.compute(state, past.bid(), past.at())).state();
        }
        AuctionDetail old = Views.forOperator(state, Saleroom.START);
        Optional<AuctionImport.Shown> shown = old.leader()
                .map(leader ->
                        new AuctionImport.Shown(leader, old.view().price().orElseThrow()));
        return new AuctionImport(auction.id(), terms, bids, old.view().endsAt(), shown);
    }

    /** Sends each hour's bids on all auctions together, at the start of that hour, so that they share commits. */
    private static void bidToTheEnd(Saleroom room, List<AuctionImport.PastBid> bids) {
        bids.stream()
                .collect(Collectors.groupingBy(
                        past -> Duration.between(Saleroom.START, past.at()).toHours(),
                        TreeMap::new,
                        Collectors.toList()))
                .forEach((hour, due) -> {
                    room.clock().set(Saleroom.START.plus(ofHours(hour)));
                    due.stream()
                            .map(past -> room.house().placeAsync(past.bid()))
                            .toList()
                            .forEach(answer -> assertThat(answerTo(answer)).isAccepted());
                });
        room.clock().advance(ofDays(30));
        assertThat(room.house().runDue()).isEmpty();
    }

    private static void assertRecordedResults(Saleroom room, List<RecordedAuction> auctions) {
        assertThat(auctions)
                .isNotEmpty()
                .allSatisfy(
                        auction -> assertThat(room.lot(auction.id()).detail().awards())
                                .as("auction %s", auction.id())
                                .containsExactly(auction.result()));
    }
}
