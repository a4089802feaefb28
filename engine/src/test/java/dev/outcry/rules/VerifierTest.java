package dev.outcry.rules;

import static dev.outcry.rules.Lot.ID;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.EntryKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class VerifierTest {
    private final Lot lot = Lot.of(proxy("10").reserve(money("100")))
            .at(START.plusSeconds(1))
            .bids("A 50, B 20")
            .then(new Command.LowerReserve(money("90")));
    private final List<Standing> standings = new ArrayList<>(lot.state().standings());
    private final List<LogEntry> log = new ArrayList<>(lot.log());
    private Head head = lot.head();

    @Test
    void aChangedPriceInTheHeadIsFound() {
        Board board = head.board().ledBy(head.board().lead().map(lead -> lead.at(11_00)), new Ladder(head.terms()));
        head = new Head(
                ID, head.placement(), head.terms(), board, head.round(), head.aftermath(), head.paddles(), head.tip());

        assertThat(differences()).containsExactly("the stored board differs from the log");
    }

    @Test
    void changedTermsInTheHeadAreFound() {
        head = new Head(
                ID,
                head.placement(),
                proxy("10").build(),
                head.board(),
                head.round(),
                head.aftermath(),
                head.paddles(),
                head.tip());

        assertThat(differences()).containsExactly("the stored terms differs from the log");
    }

    @Test
    void aChangedStandingIsFound() {
        standings.set(1, standings.get(1).staking(Optional.empty()));

        assertThat(differences()).containsExactly("the stored standing of paddle 2 differs from the log");
    }

    @Test
    void aMissingStandingIsFound() {
        standings.remove(1);

        assertThat(differences()).singleElement().asString().startsWith("log entry 4 ");
    }

    @Test
    void aStandingThatTheLogNeverNamesIsFound() {
        standings.add(Standing.blank(ID, 3, user("C"), List.of()));

        assertThat(differences()).containsExactly("the stored standing count differs from the log");
    }

    @Test
    void aGapInTheLogIsFound() {
        log.remove(2);

        assertThat(differences()).containsExactly("log entry 3 is missing");
    }

    @Test
    void aLogThatStopsShortIsFound() {
        log.remove(4);

        assertThat(differences()).contains("the stored last entry differs from the log");
    }

    @Test
    void anEmptyLogIsFound() {
        log.clear();

        assertThat(differences()).containsExactly("the log is empty");
    }

    @Test
    void aChangedBidInTheLogIsFound() {
        rewrite(3, fact -> fact.at(60_00));

        assertThat(differences()).containsExactly("the stored standing of paddle 1 differs from the log");
    }

    @Test
    void aBidThatWasWrittenOverIsFound() {
        rewrite(3, fact -> Fact.of(EntryKind.STARTED));

        assertThat(differences()).containsExactly("log entry 3 miscounts the bids");
    }

    @Test
    void anImpossibleAmountInTheLogIsReportedAndNotThrown() {
        rewrite(5, fact -> fact.at(0));

        assertThat(differences()).singleElement().asString().startsWith("log entry 5 ");
    }

    @Test
    void aBackdatedEntryIsFound() {
        LogEntry bid = log.get(3);
        log.set(3, new LogEntry(ID, bid.number(), bid.round(), START, bid.fact(), bid.board(), bid.audit()));

        assertThat(differences()).containsExactly("log entry 4 is older than the one before it");
    }

    private void rewrite(int number, UnaryOperator<Fact> change) {
        LogEntry old = log.get(number - 1);
        log.set(
                number - 1,
                new LogEntry(ID, number, old.round(), old.at(), change.apply(old.fact()), old.board(), old.audit()));
    }

    private List<String> differences() {
        return Lot.differences(head, standings, log);
    }
}
