package dev.outcry.testkit.history;

import static dev.outcry.testkit.history.Stage.dollars;
import static dev.outcry.testkit.history.Violation.Kind.DOUBLE_BID;
import static dev.outcry.testkit.history.Violation.Kind.EVENT_OUT_OF_ORDER;
import static dev.outcry.testkit.history.Violation.Kind.GROUNDLESS_REFUSAL;
import static dev.outcry.testkit.history.Violation.Kind.LOST_BID;
import static dev.outcry.testkit.history.Violation.Kind.LOST_EVENT;
import static dev.outcry.testkit.history.Violation.Kind.NOT_ONE_OUTCOME;
import static dev.outcry.testkit.history.Violation.Kind.OUT_OF_ORDER;
import static dev.outcry.testkit.history.Violation.Kind.PHANTOM_EVENT;
import static dev.outcry.testkit.history.Violation.Kind.REFUSED_BID_STORED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Increments;
import dev.outcry.Reason;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.events.EventType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each test changes one thing in a true history of a sound store. */
class HistoryCheckerTest {
    private static final long AFTERWARDS = 1_000;

    private final Stage stage =
            new Stage(Terms.standard(dollars(10)).increments(Increments.fixed(dollars(1))), LocklessStore::new);
    private Call ann;
    private Call bo;

    @BeforeEach
    void bid() {
        stage.place(stage.here, "ann", 20);
        stage.place(stage.there, "bo", 30);
        stage.place(stage.here, "cy", 25);
        ann = stage.calls.get(0);
        bo = stage.calls.get(1);
    }

    @AfterEach
    void closeHouses() {
        stage.close();
    }

    @Test
    void theTrueHistoryPassesAndIsCounted() {
        stage.closeTheAuction();

        assertThat(stage.verdict())
                .isEqualTo(new Verdict(List.of(), Map.of("accepted", 2L, "TOO_LOW", 1L), 1, 2, 7, 7));
    }

    @Test
    void aBidWhoseAnswerWasLostMayBeStoredOrNot() {
        stage.calls.set(0, Call.unanswered(ann.bid(), ann.sentAt()));
        stage.calls.add(Call.unanswered(bidOf(90), AFTERWARDS));

        assertThat(kindsOnceClosed()).isEmpty();
    }

    @Test
    void aBidThatWasCalledBusyMustNotBeStored() {
        stage.calls.set(0, new Call(ann.bid(), ann.sentAt(), ann.heardAt(), refusal(Reason.BUSY)));

        assertThat(kindsOnceClosed()).containsExactly(REFUSED_BID_STORED);
    }

    @Test
    void aReceiptMustNameTheEntryThatIsStored() {
        stage.calls.set(0, new Call(ann.bid(), ann.sentAt(), ann.heardAt(), bo.answer()));

        assertThat(kindsOnceClosed()).containsExactly(LOST_BID);
    }

    @Test
    void aReceiptForAnAuctionThatIsGoneIsALostBid() {
        Bid elsewhere = Bid.of(AuctionId.of("gone"), UserId.of("di"), dollars(20), RequestId.of("di"));
        stage.calls.add(new Call(elsewhere, ann.sentAt(), ann.heardAt(), ann.answer()));

        assertThat(kindsOnceClosed()).containsExactly(LOST_BID);
    }

    @Test
    void aRequestIsAcceptedAsNewOnlyOnce() {
        stage.calls.add(new Call(ann.bid(), AFTERWARDS, AFTERWARDS + 1, ann.answer()));

        assertThat(kindsOnceClosed()).containsExactly(DOUBLE_BID);
    }

    @Test
    void aBidCannotStandAheadOfOneThatWasAcceptedBeforeItWasSent() {
        stage.calls.set(0, new Call(ann.bid(), AFTERWARDS, AFTERWARDS + 1, ann.answer()));

        assertThat(kindsOnceClosed()).containsExactly(OUT_OF_ORDER);
    }

    @Test
    void callsThatOverlapMayBeStoredInEitherOrder() {
        stage.calls.set(0, new Call(ann.bid(), bo.sentAt(), AFTERWARDS, ann.answer()));

        assertThat(kindsOnceClosed()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"TOO_LOW", "ENDED", "UNKNOWN_AUCTION", "REQUEST_CONFLICT"})
    void aGoodBidMustNotBeRefused(Reason reason) {
        stage.calls.add(new Call(bidOf(90), AFTERWARDS, AFTERWARDS + 1, refusal(reason)));

        assertThat(kindsOnceClosed()).containsExactly(GROUNDLESS_REFUSAL);
    }

    @Test
    void theResendOfAStoredBidMustNotBeRefused() {
        stage.calls.add(new Call(ann.bid(), AFTERWARDS, AFTERWARDS + 1, refusal(Reason.TOO_LOW)));

        assertThat(kindsOnceClosed()).containsExactly(GROUNDLESS_REFUSAL);
    }

    @Test
    void anAuctionThatNeverClosedHasNoOutcome() {
        stage.deliver();

        assertThat(stage.verdict().kinds()).containsExactly(NOT_ONE_OUTCOME);
    }

    @Test
    void everyEventMustBeSeen() {
        stage.deliver();
        stage.sightings.remove(2);

        assertThat(kindsOnceClosed()).containsExactly(LOST_EVENT);
    }

    @Test
    void anEventMayComeAgainButNotFirstComeLate() {
        stage.deliver();
        Sighting early = stage.sightings.get(2);
        stage.sightings.add(new Sighting(early.auction(), early.sequence(), early.type(), AFTERWARDS));
        assertThat(kindsOnceClosed()).isEmpty();

        stage.sightings.remove(early);
        assertThat(stage.verdict().kinds()).containsExactly(EVENT_OUT_OF_ORDER);
    }

    @Test
    void anEventMustBeInTheLog() {
        stage.sightings.add(new Sighting(Stage.LOT, 900, EventType.BID_PLACED, AFTERWARDS));

        assertThat(kindsOnceClosed()).containsExactly(PHANTOM_EVENT);
    }

    private Set<Violation.Kind> kindsOnceClosed() {
        stage.closeTheAuction();
        return stage.verdict().kinds();
    }

    private Answer refusal(Reason reason) {
        return new Answer.Refused(reason, stage.clock.instant());
    }

    private static Bid bidOf(long amount) {
        return Bid.of(Stage.LOT, UserId.of("di"), dollars(amount), RequestId.of("di"));
    }
}
