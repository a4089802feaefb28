package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.atOnce;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Decision;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.Deadlines;
import dev.outcry.spi.Mark;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a store itself promises the write path, with no lock to help it. */
interface SessionContract {
    @Test
    default void aCommitIsReadBackAsItWasWritten(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Changes changes = changesOf(room, lot.bid("A 20"));

        assertThat(commit(room, changes)).isEqualTo(new Commit.Committed());

        ReadSet wanted = new ReadSet().withHead(lot.id()).withRange(lot.id(), 3, Long.MAX_VALUE);
        wanted.allStandings().add(lot.id());
        assertThat(room.repository().stores().reader().read(wanted))
                .extracting(Snapshot::now, Snapshot::heads, Snapshot::standings, Snapshot::entries)
                .containsExactly(Saleroom.START, changes.heads(), changes.standings(), changes.entries());
    }

    @Test
    default void oneStaleVersionMakesAWholeCommitConflict(Saleroom room) {
        Lot fresh = room.create(proxy("10"));
        Lot stale = room.create(proxy("10"));
        Changes changes = changesOf(room, fresh.bid("A 20"), stale.bid("A 20"));
        stale.accept("B 30");

        assertThat(commit(room, changes)).isEqualTo(new Commit.Conflict());

        assertThat(List.of(fresh.lead(), stale.lead())).containsExactly("no price", "B at 10.00");
    }

    @Test
    default void aUsedRequestIdMakesAWholeCommitConflict(Saleroom room) {
        Lot fresh = room.create(sealed("10"));
        Lot lot = room.create(sealed("10"));
        Bid bid = lot.bid("A 20");
        lot.accept(bid);

        assertThat(commit(room, changesOf(room, fresh.bid("A 20"), bid))).isEqualTo(new Commit.Conflict());

        assertThat(List.of(fresh, lot))
                .extracting(each -> each.detail().acceptedBids())
                .containsExactly(0L, 1L);
    }

    @Test
    default void ofManyCommitsOnOneVersionOneIsStored(Saleroom room) {
        Lot lot = room.create(sealed("10"));
        List<Changes> rivals =
                Stream.generate(() -> changesOf(room, lot.bid("A 20"))).limit(4).toList();

        List<Commit> results = atOnce(4, i -> commit(room, rivals.get(i)));

        assertThat(results)
                .containsOnly(new Commit.Committed(), new Commit.Conflict())
                .containsOnlyOnce(new Commit.Committed());
    }

    @Test
    default void aFenceStopsCommitsOnItsVersionAndOnNoOther(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        Changes fenced = changesOf(room, lot.bid("A 20"));
        long version = fenced.heads().get(0).version() - 1;

        fence(room, lot, version);
        Changes later = changesOf(room, lot.bid("B 20"));
        fence(room, lot, version);

        assertThat(commit(room, fenced)).isEqualTo(new Commit.Conflict());
        assertThat(commit(room, later)).isEqualTo(new Commit.Committed());
    }

    @Test
    default void eachReadOfASessionSeesWhatIsCommittedByThen(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        ReadSet head = new ReadSet().withHead(lot.id());

        try (Session session = room.repository().open()) {
            long before = session.read(head).heads().get(0).version();
            lot.accept("A 20");

            assertThat(session.read(head).heads().get(0).version()).isEqualTo(before + 1);
        }
    }

    @Test
    default void deadlinesArePagedByTimeAndThenByTheBytesOfTheId(Saleroom room) {
        Instant end = Saleroom.START.plus(ofHours(1));
        Stream.of("b", "é", "a ", "B", "a").forEach(id -> room.create(AuctionId.of(id), proxy("10")));
        room.create(AuctionId.of("z"), proxy("10").runsFor(ofMinutes(1)));
        Deadlines deadlines = room.repository().stores().deadlines();

        assertThat(deadlines.after(Mark.before(Instant.EPOCH), 3).rows())
                .extracting(mark -> mark.auction().value())
                .containsExactly("z", "B", "a");
        assertThat(deadlines.after(new Mark(end, AuctionId.of("a")), 9).rows())
                .extracting(mark -> mark.auction().value())
                .containsExactly("a ", "b", "é");
    }

    @Test
    default void verifyReportsAStoredStateThatItsLogDoesNotExplain(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        StoredHead sound = room.repository()
                .stores()
                .reader()
                .read(new ReadSet().withHead(lot.id()))
                .heads()
                .get(0);
        StoredHead unlogged = changesOf(room, lot.bid("A 20")).heads().get(0);

        commit(room, headOnly(unlogged));
        assertThat(room.admin().verify(lot.id())).isNotEmpty();

        commit(room, headOnly(unlogged.next(sound.head(), Set.of())));
    }

    /** Works out what bids on different auctions, in id order, would write. */
    static Changes changesOf(Saleroom room, Bid... bids) {
        Changes changes = Changes.empty();
        for (Bid bid : bids) {
            ReadSet wanted = new ReadSet().withHead(bid.auction());
            wanted.allStandings().add(bid.auction());
            Snapshot snapshot = room.repository().stores().reader().read(wanted);
            StoredHead stored = snapshot.heads().get(0);
            Decision.Applied applied = (Decision.Applied)
                    BidEngine.compute(AuctionState.of(stored.head(), snapshot.standings()), bid, snapshot.now());
            changes.heads().add(stored.next(applied.state().head(), Set.of()));
            changes.standings().addAll(applied.state().standings());
            changes.entries().addAll(applied.entries());
        }
        return changes;
    }

    private static Changes headOnly(StoredHead head) {
        Changes changes = Changes.empty();
        changes.heads().add(head);
        return changes;
    }

    static Commit commit(Saleroom room, Changes changes) {
        try (Session session = room.repository().open()) {
            return session.commit(changes);
        }
    }

    private static void fence(Saleroom room, Lot lot, long version) {
        try (Session session = room.repository().open()) {
            session.fence(lot.id(), version);
        }
    }
}
