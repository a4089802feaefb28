package dev.outcry.testkit.history;

import static dev.outcry.testkit.history.Stage.dollars;
import static dev.outcry.testkit.history.Violation.Kind.DOUBLE_BID;
import static dev.outcry.testkit.history.Violation.Kind.LOST_EVENT;
import static dev.outcry.testkit.history.Violation.Kind.REFUSED_BID_STORED;
import static dev.outcry.testkit.history.Violation.Kind.STATE_DIFFERS;
import static dev.outcry.testkit.history.Violation.Kind.WRONG_DECISION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.EntryKind;
import dev.outcry.RequestId;
import dev.outcry.StoreException;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.rules.Fact;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The checker can fail: one script runs on a sound store without locks, and on stores with one fault each. */
class PlantedFaultsTest {
    @Test
    void aSoundStorePasses() {
        Verdict verdict = play(Raced::new);

        assertThat(verdict.violations()).isEmpty();
        assertThat(verdict.answers()).containsOnly(Map.entry("accepted", 4L), Map.entry("replayed", 1L));
    }

    @Test
    void aStoreWithNoVersionCheckIsCaught() {
        // No subscriber can get through a log with two entries of one number, so none is waited for.
        Verdict verdict = playAndThen(stage -> {}, clock -> new Raced(clock) {
            @Override
            Commit store(Session real, Changes changes) {
                long version = real.read(new ReadSet().withHead(Stage.LOT)).heads().stream()
                        .mapToLong(StoredHead::version)
                        .sum();
                changes.heads()
                        .replaceAll(stored ->
                                new StoredHead(stored.head(), stored.incarnation(), version + 1, stored.enrolled()));
                return real.commit(new Changes(
                        changes.heads(),
                        changes.standings(),
                        changes.entries(),
                        changes.limits(),
                        changes.deliveries(),
                        Optional.empty()));
            }
        });

        assertThat(verdict.kinds()).contains(STATE_DIFFERS);
    }

    @Test
    void aStoreThatAnswersBeforeItsCommitIsCaught() {
        Verdict verdict = play(clock -> new Raced(clock) {
            @Override
            Commit store(Session real, Changes changes) {
                real.commit(changes);
                return new Commit.Committed();
            }
        });

        // Ann's second bid lost its race unnoticed. Her resend was then decided from a memory that held that bid, and
        // the conflict that would have made it a replay went unnoticed too.
        assertThat(verdict.violations())
                .extracting(
                        violation -> violation.kind() + " " + violation.detail().split(":", 2)[0])
                .containsExactlyInAnyOrder(
                        "LOST_BID request ann30 is not stored as its receipt says",
                        "LOST_BID request ann20 is not stored as its receipt says",
                        "DOUBLE_BID request ann20 was accepted as new more than once");
    }

    @Test
    void aStoreWithNoRequestKeyIsCaught() {
        Verdict verdict = play(clock -> new Raced(clock) {
            @Override
            Commit store(Session real, Changes changes) {
                changes.entries().replaceAll(entry -> renamed(entry, id -> id + "#" + entry.number()));
                return real.commit(changes);
            }

            @Override
            Snapshot read(Reader real, ReadSet wanted) {
                Snapshot found = real.read(wanted);
                found.entries().replaceAll(entry -> renamed(entry, id -> id.substring(0, id.indexOf('#'))));
                return found;
            }
        });

        assertThat(verdict.kinds()).contains(DOUBLE_BID);
    }

    @Test
    void aStoreThatCallsAStoredCommitFailedIsCaught() {
        Verdict verdict = play(clock -> new Raced(clock) {
            @Override
            Commit store(Session real, Changes changes) {
                Commit result = real.commit(changes);
                return holdsBidOf(changes, 70) ? new Commit.Failed(new StoreException("Timed out", true)) : result;
            }
        });

        assertThat(verdict.kinds()).containsExactly(REFUSED_BID_STORED);
    }

    @Test
    void aStoreThatHidesTheBestBidFromTheCloseIsCaught() {
        Verdict verdict = play(clock -> new Raced(clock) {
            private volatile boolean closed;

            @Override
            Snapshot read(Reader real, ReadSet wanted) {
                Snapshot found = real.read(wanted);
                if (!closed && !wanted.allStandings().isEmpty()) {
                    found.standings()
                            .replaceAll(standing ->
                                    standing.user().equals(UserId.of("cy")) ? withoutStake(standing) : standing);
                }
                return found;
            }

            @Override
            Commit store(Session real, Changes changes) {
                closed |= changes.entries().stream().anyMatch(entry -> entry.kind() == EntryKind.CLOSED);
                return real.commit(changes);
            }
        });

        assertThat(verdict.kinds()).containsExactly(WRONG_DECISION);
    }

    @Test
    void aStoreThatForgetsToQueueEventsIsCaught() {
        Verdict verdict = play(clock -> new Raced(clock) {
            @Override
            Commit store(Session real, Changes changes) {
                changes.deliveries().clear();
                return real.commit(changes);
            }
        });

        assertThat(verdict.kinds()).containsExactly(LOST_EVENT);
    }

    private static Verdict play(Function<Clock, Raced> newStore) {
        return playAndThen(Stage::closeTheAuction, newStore);
    }

    /** Bo's bid commits while Ann's second is between its read and its commit, and then Ann resends her first. */
    private static Verdict playAndThen(Consumer<Stage> ending, Function<Clock, Raced> newStore) {
        AtomicReference<Raced> store = new AtomicReference<>();
        try (Stage stage =
                new Stage(Terms.sealed(dollars(10)), newStore.andThen(made -> store.updateAndGet(none -> made)))) {
            stage.place(stage.here, "ann", 20);
            store.get().beforeNextCommit(() -> stage.place(stage.there, "bo", 40));
            stage.place(stage.here, "ann", 30);
            stage.place(stage.here, "ann", 20);
            stage.place(stage.there, "cy", 70);
            ending.accept(stage);
            return stage.verdict();
        }
    }

    private static boolean holdsBidOf(Changes changes, long amount) {
        return changes.entries().stream()
                .anyMatch(entry -> entry.kind().isBid()
                        && entry.fact().amount().orElseThrow()
                                == dollars(amount).minorUnits());
    }

    private static LogEntry renamed(LogEntry entry, UnaryOperator<String> rename) {
        Fact old = entry.fact();
        Optional<RequestId> request = old.request().map(id -> RequestId.of(rename.apply(id.value())));
        Fact fact = new Fact(
                old.kind(), old.paddle(), old.amount(), old.units(), request, old.subject(), old.until(), old.terms());
        return new LogEntry(
                entry.auction(), entry.number(), entry.round(), entry.at(), fact, entry.board(), entry.audit());
    }

    private static Standing withoutStake(Standing old) {
        return new Standing(
                old.auction(),
                old.paddle(),
                old.user(),
                Optional.empty(),
                old.removedInRound(),
                old.voidedBids(),
                old.invited(),
                old.deposit(),
                old.payments());
    }

    private static class Raced extends LocklessStore {
        private final AtomicReference<Runnable> rival = new AtomicReference<>(() -> {});

        Raced(Clock clock) {
            super(clock);
        }

        void beforeNextCommit(Runnable step) {
            rival.set(step);
        }

        Commit store(Session real, Changes changes) {
            return real.commit(changes);
        }

        @Override
        final Commit commit(Session real, Changes changes) {
            rival.getAndSet(() -> {}).run();
            return store(real, changes);
        }
    }
}
