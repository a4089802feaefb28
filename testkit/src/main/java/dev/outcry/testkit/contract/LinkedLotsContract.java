package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.BidResult;
import dev.outcry.EntryKind;
import dev.outcry.Reason;
import dev.outcry.Relist;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import dev.outcry.house.AuctionHouse;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lots that close together. */
interface LinkedLotsContract {
    @Test
    default void aLateBidOnOneLinkedLotExtendsThemAllInOneCommit(Saleroom room) {
        Estate estate = Estate.create(room, Estate.of("abcd").link(Estate.ids("dac")));
        Inbox inbox = Inbox.in(room, "mail");
        Faults faults = new Faults(room);
        List<Changes> commits = new CopyOnWriteArrayList<>();
        faults.onEveryCommit((session, changes) -> {
            commits.add(changes);
            return session.commit(changes);
        });
        estate.advanceToMinute(59);

        new Lot(room.open(faults.builder()), AuctionId.of("c")).accept("A 20");
        Inbox.drain(room.house());

        assertThat(estate.board()).isEqualTo("a LIVE 62, b LIVE 70, c LIVE 62, d LIVE 62");
        assertThat(commits).last().extracting(changes -> changes.heads().size()).isEqualTo(3);
        assertThat(inbox.lines(estate.lot("c"))).containsExactly("BID_PLACED A 20.00", "EXTENDED");
        assertThat(inbox.lines(estate.lot("d"))).containsExactly("EXTENDED");
    }

    @Test
    default void anEarlyBidWritesOnlyItsOwnLot(Saleroom room) {
        Estate estate = linked(room, "ab");

        estate.lot("b").accept("A 20");

        assertThat(estate.lot("a").timeline())
                .extracting(TimelineEntry::kind)
                .containsExactly(EntryKind.CREATED, EntryKind.STARTED);
    }

    @Test
    default void linkedLotsShareTheCapOnExtensions(Saleroom room) {
        Estate estate = Estate.create(
                room,
                Estate.of("ab", proxy("10").softClose(Estate.TWO_MINUTES.atMost(1)))
                        .link(Estate.ids("ab")));
        estate.advanceToMinute(59);
        estate.lot("a").accept("A 20");
        estate.advanceToMinute(61);

        estate.lot("b").accept("B 20");

        assertThat(estate.board()).isEqualTo("a LIVE 62, b LIVE 62");
    }

    @Test
    default void aBidThatFindsOneLinkedLotEndedClosesThemAll(Saleroom room) {
        Estate estate = linked(room, "abc");
        estate.lot("a").accept("A 20");
        room.clock().advance(ofHours(1));

        assertThat(estate.lot("b").place("B 20")).isRefused(Reason.ENDED);

        assertThat(estate.board()).isEqualTo("a CLOSED 60, b CLOSED 60, c CLOSED 60");
        assertThat(estate.lot("a").sales()).containsExactly("A at 10.00");
    }

    @Test
    default void aCloseIsStoppedByAnExtensionThatItHadNotRead(Saleroom room) {
        Estate estate = linked(room, "ab");
        Faults faults = new Faults(room);
        AuctionHouse closer = room.open(faults.builder().locks(LockProvider.optimistic()));
        room.clock().advance(ofHours(1));
        // The bid has read the clock just before the end, and commits while the close is on its way.
        faults.onNextCommit((session, changes) -> {
            room.clock().advance(ofMinutes(-1));
            estate.lot("b").accept("A 20");
            room.clock().advance(ofMinutes(1));
            return session.commit(changes);
        });

        closer.runDue();

        assertThat(estate.board()).isEqualTo("a LIVE 62, b LIVE 62");
    }

    @Test
    default void anOperatorsChangeToOneLinkedLotsTimeHoldsForAll(Saleroom room) {
        Estate estate = linked(room, "ab");
        AuctionId b = AuctionId.of("b");

        room.admin().pause(b, OPERATOR, WHY);
        assertThat(estate.board()).isEqualTo("a PAUSED 60, b PAUSED 60");
        estate.advanceToMinute(5);
        room.admin().resume(b, OPERATOR, WHY);
        assertThat(estate.board()).isEqualTo("a LIVE 65, b LIVE 65");
        room.admin().moveEnd(b, Saleroom.START.plus(ofMinutes(30)), OPERATOR, WHY);
        assertThat(estate.board()).isEqualTo("a LIVE 30, b LIVE 30");
        room.admin().endNow(b, OPERATOR, WHY);

        assertThat(estate.board()).isEqualTo("a CLOSED 5, b CLOSED 5");
        assertThat(estate.lot("a").entries(EntryKind.CLOSED).get(0).audit()).contains(new Audit(OPERATOR, WHY));
    }

    @Test
    default void movingTheEndRescuesAllLinkedLotsAfterAnOutage(Saleroom room) {
        Estate estate = linked(room, "ab");
        room.clock().advance(ofHours(2));

        room.house().sales().moveEnd(Estate.ID, Saleroom.START.plus(ofHours(3)), OPERATOR, WHY);

        assertThat(estate.board()).isEqualTo("a LIVE 180, b LIVE 180");
    }

    @Test
    default void movingASaleDoesNotUndoAnExtensionThatABidMakesMeanwhile(Saleroom room) {
        Estate estate = linked(room, "ab");
        Faults faults = new Faults(room);
        // With so short a queue, each lot's command would be a commit of its own.
        AuctionHouse operators = room.open(faults.builder().queueCapacity(4).locks(LockProvider.optimistic()));
        faults.onNextCommit((session, changes) -> {
            Commit result = session.commit(changes);
            estate.lot("b").accept("A 20");
            return result;
        });

        Map<AuctionId, ActionResult> results =
                operators.sales().moveEnd(Estate.ID, Saleroom.START.plus(ofMinutes(1)), OPERATOR, WHY);

        assertThat(estate.board()).isEqualTo("a LIVE 3, b LIVE 3");
        assertThat(results).containsOnlyKeys(Estate.ids("ab")).allSatisfy((lot, result) -> {
            assertThat(result).isDone();
            assertThat(result.orThrow().view().id()).isEqualTo(lot);
        });
    }

    @Test
    default void aLateCorrectionExtendsThemAllAsABidDoes(Saleroom room) {
        Estate estate = linked(room, "ab");
        estate.lot("a").after("A 20", "B 30");
        estate.advanceToMinute(59);

        room.admin().removeBidder(AuctionId.of("a"), B, OPERATOR, WHY);

        assertThat(estate.board()).isEqualTo("a LIVE 62, b LIVE 62");
    }

    @Test
    default void theOthersGoOnTogetherWhenOneIsCancelledAndPurged(Saleroom room) {
        Estate estate = linked(room, "abc");
        room.admin().cancel(AuctionId.of("a"), OPERATOR, WHY);
        estate.advanceToMinute(59);
        assertThat(room.house().housekeeping().purge(room.clock().instant(), 10))
                .isOne();

        estate.lot("c").accept("A 20");
        estate.advanceToMinute(62);

        assertThat(estate.board()).isEqualTo("b CLOSED 62, c CLOSED 62");
    }

    @Test
    default void aRelistedLotIsLinkedNoLonger(Saleroom room) {
        Terms.Builder terms = proxy("10").softClose(Estate.TWO_MINUTES).relist(Relist.upTo(1));
        Estate estate = Estate.create(room, Estate.of("ab", terms).link(Estate.ids("ab")));
        estate.advanceToMinute(119);

        estate.lot("b").accept("A 20");

        assertThat(estate.board()).isEqualTo("a LIVE 120, b LIVE 122");
    }

    @Test
    default void aRevisionCannotTakeALotOutOfStepWithItsGroup(Saleroom room) {
        Terms terms = linked(room, "ab").lot("b").detail().terms();
        Function<Terms.Builder, ActionResult> revise =
                next -> room.admin().revise(AuctionId.of("b"), next.build(), OPERATOR, WHY);

        assertThat(revise.apply(terms.toBuilder().runsFor(ofHours(2)))).isRefused(Reason.TERM_IS_FIXED);
        assertThat(revise.apply(terms.toBuilder().softClose(Estate.TWO_MINUTES.atMost(1))))
                .isRefused(Reason.TERM_IS_FIXED);
        assertThat(revise.apply(terms.toBuilder().buyNow(usd("99")))).isRefused(Reason.TERM_IS_FIXED);
        assertThat(revise.apply(terms.toBuilder().startPrice(usd("5")))).isDone();
    }

    @Test
    default void onceAHouseKnowsOfALinkBidsQueueStraightForTheFirstLotsLock(Saleroom room) {
        Estate estate = linked(room, "ab");
        List<Key> locked = new CopyOnWriteArrayList<>();
        AuctionHouse house = room.open(room.builder().withoutCloser().locks((session, keys, wait) -> {
            locked.addAll(keys);
            return room.locks().lock(session, keys, wait);
        }));
        Lot second = new Lot(house, AuctionId.of("b")).after("A 20");

        for (int amount = 30; amount < 40; amount++) {
            locked.clear();
            second.accept("B " + amount);
            assertThat(locked).containsOnly(new Key.Auction(estate.lot("a").id()));
        }
    }

    @Test
    default void oneThreadsBidsKeepTheirOrderWhileTheirLanesJoin(Saleroom room) {
        Estate estate = linked(room, "abc");
        AuctionHouse cold = room.twoHouses().get(1);

        List<CompletableFuture<BidResult>> answers = IntStream.range(0, 300)
                .mapToObj(i -> cold.placeAsync(
                        estate.lot("cba".substring(i % 3, i % 3 + 1)).bid("A " + (20 + i))))
                .toList();

        // Each is a raise of A's own maximum, so one that was overtaken would be refused.
        assertThat(answers).allSatisfy(answer -> assertThat(answerTo(answer)).isAccepted());
    }

    @Test
    default void underRacingBidsAndClosersFromTwoHousesTheyExtendAndCloseAsOne(Saleroom room) {
        String letters = "abcd";
        SoftClose rule = SoftClose.countingFromBid(ofMinutes(2), ofMinutes(2)).atMost(25);
        Estate estate = Estate.create(
                room, Estate.of(letters, standard("1", "1").softClose(rule)).link(Estate.ids(letters)));
        estate.advanceToMinute(59);
        estate.lot("a").accept("first 1");
        List<AuctionHouse> houses = room.twoHouses();
        AtomicLong amounts = new AtomicLong(10);

        // Time moves with the bids, in steps that leave some to land on the very end.
        List<List<BidResult>> results = atOnce(12, caller -> {
            AuctionHouse house = houses.get(caller % 2);
            List<BidResult> own = new ArrayList<>();
            while (Races.refusals(own).stream().noneMatch(Reason.ENDED::equals)) {
                long amount = amounts.incrementAndGet();
                Lot lot = room.lot(Estate.ids(letters)[(int) (amount % letters.length())]);
                own.add(untilNotBusy(house, lot.bid("bidder" + caller + " " + amount)));
                room.clock().advance(ofSeconds(8));
                if (caller < 2) {
                    house.runDue();
                }
            }
            return own;
        });

        List<Lot> lots =
                estate.views().stream().map(view -> room.lot(view.id())).toList();
        List<Instant> ends = endsOf(lots.get(0));
        assertThat(ends).hasSizeGreaterThan(2);
        assertThat(lots).allSatisfy(lot -> assertThat(endsOf(lot)).isEqualTo(ends));
        assertThat(lots.stream()
                        .flatMap(lot -> lot.entries(EntryKind.CLOSED).stream())
                        .map(TimelineEntry::at))
                .hasSize(lots.size())
                .containsOnly(lots.get(0).entries(EntryKind.CLOSED).get(0).at());
        assertThat(lots.stream().mapToLong(lot -> lot.detail().acceptedBids()).sum())
                .isEqualTo(1
                        + results.stream()
                                .mapToLong(own -> Races.accepted(own).size())
                                .sum());
    }

    private static List<Instant> endsOf(Lot lot) {
        return lot.timeline().stream()
                .map(entry -> entry.listing().endsAt())
                .distinct()
                .toList();
    }

    private static Estate linked(Saleroom room, String letters) {
        return Estate.create(room, Estate.of(letters).link(Estate.ids(letters)));
    }
}
