package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.sealed;
import static dev.outcry.rules.Lot.user;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Audit;
import dev.outcry.Award;
import dev.outcry.Relist;
import dev.outcry.Terms;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OperatorCommandsTest {
    private static final Command PAUSE = new Command.Pause();
    private static final Command RESUME = new Command.Resume();
    private static final Command CANCEL = new Command.Cancel();
    private static final Command END_NOW = new Command.EndNow();
    private static final Command SETTLE = new Command.Settle(user("A"));
    private static final Command VOID_SALE = new Command.VoidSale(user("A"));

    static Stream<Arguments> commandsThatFit() {
        return Stream.of(
                Arguments.of(live(), PAUSE),
                Arguments.of(live().then(PAUSE), RESUME),
                Arguments.of(live(), CANCEL),
                Arguments.of(scheduled(), CANCEL),
                Arguments.of(live().then(PAUSE), CANCEL),
                Arguments.of(
                        Lot.of(proxy("10").relist(Relist.upTo(1).after(LENGTH))).closed(), CANCEL),
                Arguments.of(live(), END_NOW),
                Arguments.of(live().then(PAUSE), END_NOW),
                Arguments.of(live(), new Command.MoveEnd(END.minusSeconds(5))),
                Arguments.of(scheduled(), revise(proxy("20"))),
                Arguments.of(live(), lowerReserve("40")),
                Arguments.of(live(), new Command.RemoveBidder(user("A"))),
                Arguments.of(live(), new Command.RemoveBidder(user("stranger"))),
                Arguments.of(live(), new Command.VoidBid(live().entryOfBid(1))),
                Arguments.of(sold(), SETTLE),
                Arguments.of(sold(), VOID_SALE),
                Arguments.of(live().closed(), new Command.MakeOffer(LENGTH)));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("commandsThatFit")
    void aRepeatedCommandSucceedsAndChangesNothing(Lot lot, Command command) {
        lot.then(command).at(lot.now().plusSeconds(1));

        assertThat(lot.answer(command)).isEqualTo("unchanged");
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("commandsThatFit")
    void everyEntryOfASignedCommandSaysWhoAndWhy(Lot lot, Command command) {
        Audit audit = new Audit(user("olga"), "asked by the seller");
        int before = lot.log().size();

        lot.then(new Command.Signed(command, audit));

        assertThat(lot.log().stream().skip(before).map(LogEntry::audit)).containsOnly(Optional.of(audit));
    }

    static Stream<Arguments> commandsThatDoNotFit() {
        return Stream.of(
                Arguments.of(scheduled(), PAUSE, "NOT_STARTED"),
                Arguments.of(live().at(END), PAUSE, "ENDED"),
                Arguments.of(scheduled(), RESUME, "NOT_STARTED"),
                Arguments.of(live().then(PAUSE).then(CANCEL), RESUME, "ENDED"),
                Arguments.of(sold(), CANCEL, "ENDED"),
                Arguments.of(scheduled(), END_NOW, "NOT_STARTED"),
                Arguments.of(live().then(CANCEL), END_NOW, "CANCELLED"),
                Arguments.of(live(), new Command.MoveEnd(START), "END_TOO_EARLY"),
                Arguments.of(scheduled(), new Command.MoveEnd(START.plusSeconds(30)), "END_TOO_EARLY"),
                Arguments.of(sold(), new Command.MoveEnd(END.plusSeconds(30)), "ENDED"),
                Arguments.of(live(), revise(proxy("20")), "HAS_BIDS"),
                Arguments.of(sold(), revise(proxy("20")), "ENDED"),
                Arguments.of(scheduled(), revise(sealed("10")), "TERM_IS_FIXED"),
                Arguments.of(scheduled(), revise(proxy("10").reverse()), "TERM_IS_FIXED"),
                Arguments.of(scheduled(), revise(proxy("10").seller(user("sam"))), "TERM_IS_FIXED"),
                Arguments.of(scheduled(), revise(proxy("10").endsAt(START)), "END_TOO_EARLY"),
                Arguments.of(Lot.of(proxy("10")).then(PAUSE), revise(proxy("10").runsFor(ofDays(1))), "PAUSED"),
                Arguments.of(scheduled(), lowerReserve("40"), "NOT_IN_TERMS"),
                Arguments.of(live(), lowerReserve("101"), "NOT_LOWERED"),
                Arguments.of(live(), lowerReserve("40 EUR"), "WRONG_CURRENCY"),
                Arguments.of(live().bids("A 100"), lowerReserve("40"), "RESERVE_ALREADY_MET"),
                Arguments.of(live().closed(), lowerReserve("40"), "ENDED"),
                Arguments.of(live(), new Command.VoidBid(1), "UNKNOWN_BID"),
                Arguments.of(live(), SETTLE, "NO_SUCH_SALE"),
                Arguments.of(sold(), new Command.Settle(user("B")), "NO_SUCH_SALE"),
                Arguments.of(sold().then(VOID_SALE), SETTLE, "NO_SUCH_SALE"),
                Arguments.of(sold().then(SETTLE), VOID_SALE, "ALREADY_SETTLED"));
    }

    @ParameterizedTest(name = "{index}: {1} is {2}")
    @MethodSource("commandsThatDoNotFit")
    void aCommandThatDoesNotFitIsRefusedWithTheReason(Lot lot, Command command, String reason) {
        assertThat(lot.answer(command)).isEqualTo(reason);
    }

    @Test
    void movingTheEndRescuesAnAuctionThatNoCloserHasClosed() {
        Lot lot = live().at(END.plusSeconds(10)).then(new Command.MoveEnd(END.plusSeconds(60)));

        assertThat(lot.bid("C 60")).isEqualTo("done");
    }

    @Test
    void endingNowSellsToTheLeader() {
        assertThat(live().bids("B 150").then(END_NOW).outcome()).isEqualTo("sold to B at 100");
    }

    @Test
    void aRevisedStartTakesEffectInBothDirections() {
        assertThat(scheduled().then(revise(proxy("10"))).outcome()).isEqualTo("LIVE");
        assertThat(Lot.of(proxy("10")).then(revise(proxy("10").startsAt(END))).bid("A 10"))
                .isEqualTo("NOT_STARTED");
    }

    @Test
    void aSaleIsPendingUntilItIsSettled() {
        assertThat(sold().head().isFinished()).isFalse();
        assertThat(sold().then(SETTLE).detail().awards()).containsExactly(new Award(user("A"), money("100"), 1, true));
    }

    private static Lot scheduled() {
        return Lot.of(proxy("10").startsAt(START.plusSeconds(60)));
    }

    private static Lot live() {
        return Lot.of(proxy("10").reserve(money("100"))).bids("A 50, B 20");
    }

    private static Lot sold() {
        return live().bids("A 150").closed();
    }

    private static Command revise(Terms.Builder terms) {
        return new Command.Revise(terms.build());
    }

    private static Command lowerReserve(String reserve) {
        return new Command.LowerReserve(money(reserve));
    }
}
