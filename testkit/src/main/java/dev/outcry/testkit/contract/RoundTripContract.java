package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static dev.outcry.testkit.contract.Races.answerTo;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.BuyNow;
import dev.outcry.EntryKind;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.OwnRaise;
import dev.outcry.Percent;
import dev.outcry.Receipt;
import dev.outcry.Relist;
import dev.outcry.RequestId;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Whatever a host may hand over comes back from the store exactly as it was. */
interface RoundTripContract {
    @Test
    default void auctionIdsAreComparedByteForByte(Saleroom room) {
        List<Lot> lots = awkwardIds().stream()
                .map(id -> room.create(AuctionId.of(id), proxy("10")))
                .toList();

        List<CompletableFuture<BidResult>> answers = lots.stream()
                .map(lot -> room.house().placeAsync(lot.bid("A 20")))
                .toList();

        assertThat(answers).allSatisfy(answer -> assertThat(answerTo(answer)).isAccepted());
        room.advance(ofHours(1));
        assertThat(lots).extracting(lot -> lot.view().id().value()).isEqualTo(awkwardIds());
        assertThat(lots).extracting(Lot::sales).containsOnly(List.of("A at 10.00"));
    }

    @Test
    default void userIdsAreComparedByteForByte(Saleroom room) {
        Lot lot = room.create(sealed("10"));

        awkwardIds().forEach(id -> lot.accept(Bid.of(lot.id(), user(id), usd("20"), RequestId.of("same"))));

        assertThat(lot.detail().bidders())
                .extracting(bidder -> bidder.user().value())
                .isEqualTo(awkwardIds());
    }

    @Test
    default void requestIdsAreComparedByteForByte(Saleroom room) {
        Lot lot = room.create(sealed("10"));
        List<Bid> bids = awkwardIds().stream()
                .map(id -> Bid.of(lot.id(), A, usd("20"), RequestId.of(id)))
                .toList();

        List<Receipt> receipts = bids.stream().map(lot::accept).toList();

        for (int i = 0; i < bids.size(); i++) {
            assertThat(room.house().place(bids.get(i))).isReplayOf(receipts.get(i));
        }
    }

    @Test
    default void anAuditKeepsItsLongestText(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Audit audit = new Audit(user("é".repeat(127) + "'"), "'\"\\\n" + "🔨".repeat(499));

        room.admin().pause(lot.id(), audit.operator(), audit.why()).orThrow();

        assertThat(lot.entries(EntryKind.PAUSED).get(0).audit()).contains(audit);
    }

    @Test
    default void theLargestAmountIsExact(Saleroom room) {
        Lot lot = room.create(standard("1", "0.01")).after("A 9999999999999.99", "B 10000000000000.00");

        assertThat(lot.history())
                .extracting(line -> line.amount().orElseThrow().minorUnits())
                .containsExactly(Money.MAX_MINOR_UNITS, Money.MAX_MINOR_UNITS - 1);
    }

    @Test
    default void everyTermComesBackInTheHeadAndInTheLog(Saleroom room) {
        assertThat(termsOfEveryKind()).allSatisfy(terms -> {
            Lot lot = room.create(terms);

            assertThat(lot.detail().terms()).usingRecursiveComparison().isEqualTo(terms.build());
            assertThat(lot.timeline().get(0).terms()).contains(terms.build());
        });
    }

    static List<String> awkwardIds() {
        return List.of(
                "lot",
                "LOT",
                "lot ",
                " lot",
                "löt",
                "lo\u0308t",
                "NULL",
                "it's \"a\" \\ {lot}, 100%_?; -- :id <x>",
                "a\nb\t",
                "🔨",
                "🔧",
                "x".repeat(254) + "a",
                "x".repeat(254) + "b",
                "🔨".repeat(63) + "€");
    }

    private static List<Terms.Builder> termsOfEveryKind() {
        Duration odd = ofDays(3).plus(7, ChronoUnit.MICROS);
        Increments.Tier[] mostTiers = LongStream.rangeClosed(1, 100)
                .mapToObj(i -> Money.ofMinor(Money.MAX_MINOR_UNITS - 100 + i, "USD"))
                .map(bound -> new Increments.Tier(bound, bound))
                .toArray(Increments.Tier[]::new);
        return List.of(
                proxy("10")
                        .seller(user("Sé "))
                        .reserve(usd("100"))
                        .buyNow(usd("200"), BuyNow.Until.PRICE_REACHED)
                        .ownRaise(OwnRaise.COMPLETES_STEP)
                        .startsAt(Saleroom.START.plus(odd))
                        .runsFor(odd)
                        .softClose(
                                SoftClose.countingFromBid(ofMillis(1500), odd).atMost(3))
                        .endingSoon(ofMinutes(5))
                        .relist(Relist.upTo(4)
                                .when(Outcome.NO_BIDS, Outcome.SALE_VOIDED)
                                .after(odd)
                                .cutting(Percent.of("2.5"), Percent.of(100)))
                        .retractionCutoff(Duration.ZERO)
                        .maximumMayBeLowered()
                        .deposit(usd("5"))
                        .invitationOnly(),
                standard("100", "1")
                        .reverse()
                        .floor(usd("2"))
                        .reserve(usd("50"))
                        .buyNow(usd("3"))
                        .softClose(SoftClose.addingToEnd(odd, ofSeconds(1)))
                        .relist(Relist.upTo(1)),
                Terms.sealed(Money.of("1.005", "KWD"))
                        .secondPrice()
                        .endsAt(Instant.parse("2099-12-31T23:59:59.999999Z")),
                Terms.standard(Money.of("9", "JPY"))
                        .increments(Increments.percent("0.01"))
                        .runsFor(odd),
                proxy("10").increments(Increments.tiered(mostTiers)));
    }
}
