package dev.outcry.testkit;

import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import java.util.Optional;
import org.assertj.core.api.AbstractObjectAssert;

/** Assertions on the answer to a bid. Start with {@link OutcryAssertions#assertThat(BidResult)}. */
public final class BidResultAssert extends AbstractObjectAssert<BidResultAssert, BidResult> {
    BidResultAssert(BidResult actual) {
        super(actual, BidResultAssert.class);
    }

    /** Checks that this very call stored the bid, so a replay does not pass. */
    public BidResultAssert isAccepted() {
        return expect(actual instanceof BidResult.Accepted accepted && !accepted.replayed(), "newly accepted");
    }

    /** Checks that the bid is stored, and that it leaves its bidder in the given position. */
    public BidResultAssert isAcceptedAs(Position position) {
        return expect(
                actual instanceof BidResult.Accepted accepted && accepted.view().position() == position,
                "accepted as " + position);
    }

    /** Checks that the request had been accepted before, under the given receipt. */
    public BidResultAssert isReplayOf(Receipt first) {
        return expect(
                actual instanceof BidResult.Accepted accepted
                        && accepted.replayed()
                        && accepted.receipt().equals(first),
                "a replay of " + first);
    }

    public BidResultAssert isRefused(Reason reason) {
        return expect(
                actual instanceof BidResult.Refused refused && refused.reason() == reason, "refused as " + reason);
    }

    /** Checks that the bid was refused, and told of the amount that would have been accepted. */
    public BidResultAssert hasNextValid(Money amount) {
        return expect(
                actual instanceof BidResult.Refused refused
                        && refused.nextValid().equals(Optional.of(amount)),
                "refused with a next valid amount of " + amount);
    }

    private BidResultAssert expect(boolean holds, String expectation) {
        if (!holds) {
            throw failure("Expected the bid to be %s, but the answer was %s", expectation, actual);
        }
        return this;
    }
}
