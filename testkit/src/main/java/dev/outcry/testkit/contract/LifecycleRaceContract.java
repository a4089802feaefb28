package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ActionResult;
import dev.outcry.Award;
import dev.outcry.BidResult;
import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.Relist;
import dev.outcry.SoftClose;
import dev.outcry.Status;
import dev.outcry.TimelineEntry;
import dev.outcry.house.AuctionHouse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Bids, closers and operators that race each other through two houses. */
interface LifecycleRaceContract {
    @Test
    default void bidsRacingTheCloseGiveOneOutcomeInWhichEveryAcceptedBidCounts(Saleroom room) {
        Lot lot = room.create(sealed("1")).after("A 1");
        List<AuctionHouse> houses = room.twoHouses();
        AtomicInteger sent = new AtomicInteger(1);

        List<List<BidResult>> results = atOnce(8, caller -> {
            AuctionHouse house = houses.get(caller % 2);
            List<BidResult> answers = new ArrayList<>();
            while (Races.refusals(answers).isEmpty()) {
                int amount = sent.incrementAndGet();
                if (amount == 40) {
                    room.clock().advance(ofHours(1));
                    house.runDue();
                }
                answers.add(untilNotBusy(house, lot.bid("bidder" + amount + " " + amount)));
            }
            return answers;
        });

        List<BidResult> all = results.stream().flatMap(List::stream).toList();
        List<Money> accepted =
                Races.accepted(all).stream().map(bid -> bid.receipt().amount()).toList();
        assertThat(Races.refusals(all)).containsOnly(Reason.ENDED);
        assertThat(lot.entries(EntryKind.CLOSED)).hasSize(1);
        assertThat(lot.detail().acceptedBids()).isEqualTo(accepted.size() + 1);
        assertThat(lot.detail().awards()).extracting(Award::price).containsExactly(Collections.max(accepted));
    }

    @Test
    default void aCloserThatSawTheOldEndDoesNotCloseAnExtendedOrMovedAuction(Saleroom room) {
        Lot extended = room.create(proxy("10").softClose(SoftClose.addingToEnd(ofSeconds(60), ofSeconds(90))));
        Lot moved = room.create(proxy("10"));
        Instant oldEnd = moved.view().endsAt();
        Faults faults = new Faults(room);
        AuctionHouse closer = room.open(faults.builder().writers(1));
        room.clock().set(oldEnd);
        CompletableFuture<Optional<Instant>> sweep;

        try (Faults.Stall stall = faults.stallBeforeLocking()) {
            sweep = CompletableFuture.supplyAsync(closer::runDue);
            stall.awaitArrival();
            // As for a bid that read the clock just in time, and commits after the sweep has read the index.
            room.clock().set(oldEnd.minusSeconds(1));
            extended.accept("A 20");
            room.admin()
                    .moveEnd(moved.id(), oldEnd.plusSeconds(90), OPERATOR, WHY)
                    .orThrow();
            room.clock().set(oldEnd);
        }

        assertThat(answerTo(sweep)).contains(oldEnd.plusSeconds(90));
        assertThat(List.of(extended, moved))
                .extracting(lot -> lot.view().status())
                .containsOnly(Status.LIVE);
    }

    @Test
    default void anEndMovedWhileTheCloserRunsIsEitherKeptOrRefused(Saleroom room) {
        List<Lot> lots =
                Stream.generate(() -> room.create(proxy("10"))).limit(10).toList();
        AuctionHouse closer = room.twoHouses().get(1);
        room.clock().advance(ofHours(1));
        Instant later = room.clock().instant().plusSeconds(60);

        List<ActionResult> moves = atOnce(10, i -> {
            if (i % 3 == 0) {
                closer.runDue();
            }
            return room.admin().moveEnd(lots.get(i).id(), later, OPERATOR, WHY);
        });
        closer.runDue();

        assertThat(lots)
                .extracting(lot -> lot.view().status())
                .isEqualTo(moves.stream()
                        .map(move -> move instanceof ActionResult.Done ? Status.LIVE : Status.CLOSED)
                        .toList());
    }

    @Test
    default void aBidRacingItsBiddersRemovalDoesNotSurviveIt(Saleroom room) {
        List<Lot> lots = Stream.generate(() -> room.create(proxy("10")).after("A 20"))
                .limit(10)
                .toList();
        AuctionHouse other = room.twoHouses().get(1);

        atOnce(
                20,
                i -> i % 2 == 0
                        ? untilNotBusy(other, lots.get(i / 2).bid("B 90"))
                        : room.admin()
                                .removeBidder(lots.get(i / 2).id(), B, OPERATOR, WHY)
                                .orThrow());

        assertThat(lots).extracting(Lot::lead).containsOnly("A at 10.00");
    }

    @Test
    default void racingClosersCloseAndRelistEachAuctionOnce(Saleroom room) {
        List<Lot> lots = Stream.generate(() -> room.create(proxy("10").relist(Relist.upTo(3))))
                .limit(20)
                .toList();
        List<AuctionHouse> houses = room.twoHouses();
        room.clock().advance(ofHours(1));

        atOnce(4, i -> houses.get(i % 2).runDue());

        assertThat(lots)
                .allSatisfy(lot -> assertThat(lot.timeline())
                        .extracting(TimelineEntry::kind)
                        .containsOnlyOnce(EntryKind.CLOSED, EntryKind.RELISTED));
    }

    @Test
    default void anOfferAcceptedAsItExpiresIsNeverBothSoldAndRelisted(Saleroom room) {
        Lot lot = room.create(
                        proxy("10").reserve(usd("100")).relist(Relist.upTo(1).after(ofHours(1))))
                .after("A 20");
        room.advance(ofHours(1));
        room.admin().offerSecondChance(lot.id(), ofHours(1), OPERATOR, WHY).orThrow();
        AuctionHouse other = room.twoHouses().get(1);

        CompletableFuture<ActionResult> acceptance =
                CompletableFuture.supplyAsync(() -> other.asBidder(A).acceptOffer(lot.id()));
        room.advance(ofHours(1));

        boolean sold = answerTo(acceptance) instanceof ActionResult.Done;
        assertThat(lot.sales()).hasSize(sold ? 1 : 0);
        assertThat(lot.view().round()).isEqualTo(sold ? 1 : 2);
    }
}
