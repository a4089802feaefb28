package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.EntryKind;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.TimelineEntry;
import dev.outcry.house.AuctionHouse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Bids that race each other through two houses. */
interface BiddingRaceContract {
    @Test
    default void fiftyRisingBidsEachSentTwiceStoreFifty(Saleroom room) {
        Lot lot = room.create(standard("10", "1"));
        List<AuctionHouse> houses = room.twoHouses();

        for (Bid bid : risingBids(lot)) {
            List<BidResult> copies = atOnce(2, i -> untilNotBusy(houses.get(i), bid));
            assertThat(Races.accepted(copies))
                    .extracting(BidResult.Accepted::replayed)
                    .containsExactlyInAnyOrder(true, false);
        }

        assertThat(lot.entries(EntryKind.EXACT_BID)).hasSize(50);
        assertThat(lot.lead()).isEqualTo("bidder9 at 59.00");
    }

    @Test
    default void shuffledBidsAllSentTwiceAtOnceAreEachStoredOnceInRisingOrder(Saleroom room) {
        Lot lot = room.create(standard("10", "1"));
        List<AuctionHouse> houses = room.twoHouses();
        List<Bid> bids = new ArrayList<>(risingBids(lot));
        Collections.shuffle(bids, new Random(50));

        List<BidResult> results = atOnce(100, i -> untilNotBusy(houses.get(i % 2), bids.get(i / 2)));

        List<BidResult.Accepted> accepted = Races.accepted(results);
        List<Receipt> receipts = accepted.stream()
                .filter(copy -> !copy.replayed())
                .map(BidResult.Accepted::receipt)
                .sorted(Comparator.comparingLong(Receipt::entry))
                .toList();
        List<TimelineEntry> stored = lot.entries(EntryKind.EXACT_BID);
        assertThat(stored)
                .extracting(entry -> entry.request().orElseThrow())
                .isEqualTo(receipts.stream().map(Receipt::request).toList());
        assertThat(receipts).extracting(Receipt::amount).isSorted().doesNotHaveDuplicates();
        assertThat(lot.detail().leader())
                .isEqualTo(stored.get(stored.size() - 1).bidder());
        assertThat(lot.view().price())
                .contains(receipts.get(receipts.size() - 1).amount());
        assertThat(Races.refusals(results)).isSubsetOf(Reason.TOO_LOW, Reason.ALREADY_LEADING);
        for (int i = 0; i < 100; i += 2) {
            // One copy may be refused while its bidder leads, and the other accepted once they are outbid.
            List<BidResult> copies = results.subList(i, i + 2);
            List<Receipt> given = Races.accepted(copies).stream()
                    .map(BidResult.Accepted::receipt)
                    .toList();
            if (!given.isEmpty()) {
                assertThat(given).containsOnly(given.get(0)).isSubsetOf(receipts);
                assertThat(Races.refusals(copies)).isSubsetOf(Reason.ALREADY_LEADING);
            }
        }
    }

    @Test
    default void ofFiveHundredSimultaneousBuyersOneWins(Saleroom room) {
        Lot lot = room.create(proxy("10").buyNow(usd("200")));
        List<AuctionHouse> houses = room.twoHouses();

        List<BidResult> results = atOnce(500, i -> untilNotBusy(houses.get(i % 2), lot.purchase("buyer" + i, "200")));

        assertThat(Races.accepted(results)).hasSize(1);
        assertThat(Races.refusals(results)).containsOnly(Reason.ENDED);
        assertThat(lot.sales())
                .containsExactly(
                        "buyer" + results.indexOf(Races.accepted(results).get(0)) + " at 200.00");
    }

    @Test
    default void noBidIsLostWhenTwoHousesWriteToManyAuctionsAtOnce(Saleroom room) {
        List<Lot> lots =
                Stream.generate(() -> room.create(sealed("1"))).limit(8).toList();
        List<AuctionHouse> houses = room.twoHouses();

        List<List<BidResult>> results = atOnce(
                24,
                caller -> IntStream.range(0, 8)
                        .mapToObj(i -> lots.get((caller + i) % 8).bid("bidder" + caller + " " + (caller + 1)))
                        .map(bid -> untilNotBusy(houses.get(caller % 2), bid))
                        .toList());
        room.advance(ofHours(1));

        assertThat(results)
                .allSatisfy(answers -> assertThat(Races.refusals(answers)).isEmpty());
        assertThat(lots).allSatisfy(lot -> {
            assertThat(lot.detail().acceptedBids()).isEqualTo(24);
            assertThat(lot.sales()).containsExactly("bidder23 at 24.00");
        });
    }

    @Test
    default void anAuctionThatTwoHousesCreateAtOnceExistsOnce(Saleroom room) {
        List<AuctionHouse> houses = room.twoHouses();
        List<AuctionId> ids =
                IntStream.range(0, 10).mapToObj(i -> AuctionId.of("new-" + i)).toList();

        atOnce(20, i -> houses.get(i % 2).create(ids.get(i / 2), proxy("10").build()));

        assertThat(ids)
                .allSatisfy(id ->
                        assertThat(room.lot(id).entries(EntryKind.CREATED)).hasSize(1));
    }

    private static List<Bid> risingBids(Lot lot) {
        return IntStream.range(0, 50)
                .mapToObj(i -> lot.bid("bidder" + i % 10 + " =" + (10 + i)))
                .toList();
    }
}
