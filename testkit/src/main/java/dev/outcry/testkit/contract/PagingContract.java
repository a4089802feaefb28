package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.answerTo;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.outcry.AuctionId;
import dev.outcry.EntryKind;
import dev.outcry.HistoryLine;
import dev.outcry.Paging;
import dev.outcry.SoftClose;
import dev.outcry.TimelineEntry;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The public history and the operator's timeline, a page at a time. */
interface PagingContract {
    @Test
    default void theHistoryShowsAutomaticBidsAndHidesTheLeadingMaximum(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 50", "B 20", "B 90", "B 500");

        assertThat(lot.history())
                .extracting(HistoryLine::paddle, line -> line.amount().orElseThrow(), HistoryLine::automatic)
                .containsExactly(
                        tuple(2, usd("51"), false),
                        tuple(1, usd("50"), true),
                        tuple(1, usd("20.50"), true),
                        tuple(2, usd("20"), false),
                        tuple(1, usd("10"), false));
    }

    @Test
    default void pagesOfAnySizeAddUpToTheWholeList(Saleroom room) {
        Lot lot = room.create(proxy("10")).after("A 50", "B 20", "A 60", "A 70", "A 80", "C 30", "B 90", "C 200");
        List<HistoryLine> history = lot.history();
        List<TimelineEntry> timeline = lot.timeline();

        assertThat(history).hasSize(9);
        assertThat(timeline)
                .extracting(TimelineEntry::entry)
                .isEqualTo(LongStream.rangeClosed(1, 10).boxed().toList());
        for (int size : new int[] {1, 2, 3, 9, 10}) {
            assertThat(Lot.<HistoryLine>allPages(size, paging -> room.house().history(lot.id(), paging)))
                    .isEqualTo(history);
            assertThat(Lot.<TimelineEntry>allPages(size, paging -> room.admin().timeline(lot.id(), paging)))
                    .isEqualTo(timeline);
        }
    }

    @Test
    default void aNewBidDoesNotShiftTheNextPage(Saleroom room) {
        Lot lot = room.create(standard("1", "1")).after("A 1", "B 2", "A 3", "B 4");
        Paging next = room.house().history(lot.id(), Paging.first(2)).next().orElseThrow();

        lot.accept("A 5");

        assertThat(room.house().history(lot.id(), next).items())
                .extracting(line -> line.amount().orElseThrow())
                .containsExactly(usd("2"), usd("1"));
    }

    @Test
    default void theTimelineShowsWhatTheHistoryHides(Saleroom room) {
        Lot lot = room.create(proxy("10").softClose(SoftClose.addingToEnd(ofHours(1), ofSeconds(90))))
                .after("A 50", "A 70");

        assertThat(lot.entries(EntryKind.MAXIMUM_BID))
                .extracting(
                        entry -> entry.bidder().orElseThrow(),
                        entry -> entry.amount().orElseThrow(),
                        TimelineEntry::extended)
                .containsExactly(tuple(A, usd("50"), true), tuple(A, usd("70"), false));
    }

    @Test
    default void aLogLongerThanOnePageOrBatchIsWhole(Saleroom room) {
        Lot lot = room.create(standard("1", "1"));

        IntStream.rangeClosed(1, 1_100)
                .mapToObj(i -> room.house().placeAsync(lot.bid("bidder" + i % 300 + " " + i)))
                .toList()
                .forEach(answer -> assertThat(answerTo(answer)).isAccepted());

        assertThat(lot.history()).hasSize(1_100);
        assertThat(lot.entries(EntryKind.EXACT_BID)).hasSize(1_100);
    }

    @Test
    default void anUnknownAuctionHasNoViewAndNoPages(Saleroom room) {
        Lot unknown = room.lot(AuctionId.of("unknown"));

        assertThat(room.house().view(unknown.id())).isEmpty();
        assertThat(unknown.history()).isEmpty();
        assertThat(unknown.timeline()).isEmpty();
    }
}
