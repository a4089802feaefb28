package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.ID;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.EntryKind;
import dev.outcry.Reason;
import dev.outcry.SoftClose;
import dev.outcry.Status;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeTest {
    private static final SoftClose ADDING = SoftClose.addingToEnd(ofSeconds(60), ofSeconds(90));

    @Test
    void anAuctionIsLiveFromItsStartInclusiveToItsEndExclusiveWithoutACloser() {
        Lot lot = Lot.of(proxy("10").startsAt(START.plusSeconds(60)).endsAt(END));

        assertThat(lot.at(START.plusSeconds(60).minusNanos(1_000)).bid("A 10")).isEqualTo("NOT_STARTED");
        assertThat(lot.at(START.plusSeconds(60)).bid("A 10")).isEqualTo("done");
        assertThat(lot.at(END.minusNanos(1_000)).bid("B 20")).isEqualTo("done");
        assertThat(lot.at(END).bid("A 30")).isEqualTo("ENDED");
        assertThat(lot.view().status()).isEqualTo(Status.ENDED);
    }

    @Test
    void anAuctionWhoseEndHasPassedIsNotCreated() {
        assertThat(BidEngine.create(ID, proxy("10").endsAt(START).build(), START))
                .isEqualTo(new Decision.Refused(Reason.END_TOO_EARLY, Optional.empty()));
    }

    @Test
    void timeNeverRunsBackwardWithinAnAuction() {
        Lot lot = Lot.of(proxy("10"))
                .at(START.plusSeconds(9))
                .bids("A 10")
                .at(START)
                .bids("B 20");

        assertThat(lot.head().tip().at()).isEqualTo(START.plusSeconds(9));
    }

    @ParameterizedTest(name = "{0} s left, {1} s from the {2}: {3} s left")
    @CsvSource({"37, 90, END, 127", "37, 120, BID, 120", "60, 90, END, 150", "61, 90, END, 61", "37, 30, BID, 37"})
    void aBidWithAtMostTheWindowLeftExtendsTheEndAndNeverShortensIt(
            int left, int extension, SoftClose.CountedFrom from, int after) {
        Lot lot = Lot.of(
                proxy("10").softClose(new SoftClose(ofSeconds(60), ofSeconds(extension), from, OptionalInt.empty())));

        assertThat(lot.withSecondsLeft(left).bids("A 10").secondsLeft()).isEqualTo(after);
    }

    @Test
    void aLosingBidThatMovesThePriceExtendsTheEnd() {
        Lot lot = Lot.of(proxy("10").softClose(ADDING))
                .bids("A 50")
                .withSecondsLeft(37)
                .bids("B 20");

        assertThat(lot.secondsLeft()).isEqualTo(127);
        assertThat(lot.advancedTo(END).outcome()).isEqualTo("LIVE");
    }

    @Test
    void extensionsStopAtTheCap() {
        Lot lot = Lot.of(proxy("10").softClose(ADDING.atMost(2)));

        assertThat(Stream.of("A 10", "B 20", "A 30")
                        .map(bid -> lot.withSecondsLeft(1).bids(bid).secondsLeft()))
                .containsExactly(91L, 91L, 1L);
    }

    @Test
    void theLeadersOwnBidExtendsOnlyWhenItMeetsTheReserve() {
        Lot lot = Lot.of(proxy("10").reserve(money("100")).softClose(ADDING)).bids("A 20");

        assertThat(Stream.of("A 30", "A =40", "A 100", "A 200")
                        .map(bid -> lot.withSecondsLeft(37).bids(bid).secondsLeft()))
                .containsExactly(37L, 37L, 127L, 37L);
    }

    @Test
    void aPausedAuctionRefusesBidsAndNeverCloses() {
        Lot lot = Lot.of(proxy("10")).then(new Command.Pause()).advancedTo(END.plus(ofDays(30)));

        assertThat(lot.bid("A 10")).isEqualTo("PAUSED");
        assertThat(lot.outcome()).isEqualTo("PAUSED");
        assertThat(lot.head().nextTransition()).isEmpty();
    }

    @Test
    void resumingMovesTheEndByTheTimePaused() {
        Lot lot = Lot.of(proxy("10")).withSecondsLeft(37).then(new Command.Pause());

        assertThat(lot.at(END.plus(ofDays(1))).then(new Command.Resume()).secondsLeft())
                .isEqualTo(37);
    }

    @Test
    void anEndMovedDuringAPauseCountsThePauseFromTheMove() {
        Lot lot = Lot.of(proxy("10")).then(new Command.Pause()).at(END).then(new Command.MoveEnd(END.plusSeconds(50)));

        assertThat(lot.at(END.plusSeconds(500)).then(new Command.Resume()).secondsLeft())
                .isEqualTo(50);
    }

    @Test
    void theEndingSoonWarningComesOnceARound() {
        Lot lot = Lot.of(proxy("10").endingSoon(ofSeconds(60)).softClose(ADDING));
        assertThat(lot.head().nextTransition()).contains(END.minusSeconds(60));

        lot.withSecondsLeft(37).bids("A 10").withSecondsLeft(37).bids("B 20");

        assertThat(lot.entries(EntryKind.ENDING_SOON)).containsExactly("ENDING_SOON");
    }

    @Test
    void theCloseGivesOneOutcome() {
        assertThat(Lot.of(proxy("10")).bids("A 50, B 20").closed().outcome()).isEqualTo("sold to A at 20.50");
        assertThat(Lot.of(proxy("10").reserve(money("99"))).closed().outcome()).isEqualTo("NO_BIDS");
        assertThat(Lot.of(proxy("10").reserve(money("99")))
                        .bids("A 50")
                        .closed()
                        .outcome())
                .isEqualTo("RESERVE_NOT_MET");
        assertThat(Lot.of(proxy("10")).bids("A 50").then(new Command.Cancel()).outcome())
                .isEqualTo("CANCELLED");
    }

    @Test
    void aLateCloserClosesOnceAndKeepsThePlannedEnd() {
        Lot lot = Lot.of(proxy("10")).bids("A 50").advancedTo(END.plus(ofDays(1)));

        assertThat(lot.answer(new Command.Advance())).isEqualTo("unchanged");
        assertThat(lot.view().endsAt()).isEqualTo(END);
    }
}
