package dev.outcry.testkit;

import dev.outcry.ActionResult;
import dev.outcry.BidResult;

/** AssertJ assertions on a house's answers. Import {@code assertThat} statically, beside AssertJ's own. */
public final class OutcryAssertions {
    private OutcryAssertions() {}

    public static BidResultAssert assertThat(BidResult result) {
        return new BidResultAssert(result);
    }

    public static ActionResultAssert assertThat(ActionResult result) {
        return new ActionResultAssert(result);
    }
}
