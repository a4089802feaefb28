package dev.outcry.testkit;

import dev.outcry.ActionResult;
import dev.outcry.Reason;
import org.assertj.core.api.AbstractObjectAssert;

/** Assertions on the answer to an action. Start with {@link OutcryAssertions#assertThat(ActionResult)}. */
public final class ActionResultAssert extends AbstractObjectAssert<ActionResultAssert, ActionResult> {
    ActionResultAssert(ActionResult actual) {
        super(actual, ActionResultAssert.class);
    }

    /** Checks that this very call changed the auction, so a repeat does not pass. */
    public ActionResultAssert isDone() {
        return expect(actual instanceof ActionResult.Done done && done.changed(), "done");
    }

    /** Checks that the auction already was as the action asked. */
    public ActionResultAssert changedNothing() {
        return expect(actual instanceof ActionResult.Done done && !done.changed(), "a repeat that changes nothing");
    }

    public ActionResultAssert isRefused(Reason reason) {
        return expect(
                actual instanceof ActionResult.Refused refused && refused.reason() == reason, "refused as " + reason);
    }

    private ActionResultAssert expect(boolean holds, String expectation) {
        if (!holds) {
            throw failure("Expected the action to be %s, but the answer was %s", expectation, actual);
        }
        return this;
    }
}
