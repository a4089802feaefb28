package dev.outcry.testkit.contract;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;

import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Terms;
import dev.outcry.UserId;

/** The shorthand that the tests are written in. Unless one says otherwise, a lot is in dollars and runs for an hour. */
public final class Notation {
    public static final UserId A = user("A");
    public static final UserId B = user("B");
    public static final UserId C = user("C");
    public static final UserId OPERATOR = user("operator");
    public static final String WHY = "as agreed";

    private Notation() {}

    public static UserId user(String name) {
        return UserId.of(name);
    }

    public static Money usd(String amount) {
        return Money.of(amount, "USD");
    }

    /** Starts proxy terms on eBay's US steps. */
    public static Terms.Builder proxy(String startPrice) {
        return Terms.proxy(usd(startPrice)).increments(Increments.ebayUs()).runsFor(ofHours(1));
    }

    public static Terms.Builder standard(String startPrice, String step) {
        return Terms.standard(usd(startPrice))
                .increments(Increments.fixed(usd(step)))
                .runsFor(ofHours(1));
    }

    public static Terms.Builder sealed(String startPrice) {
        return Terms.sealed(usd(startPrice)).runsFor(ofHours(1));
    }

    /** Starts the terms of a clock that moves by a step each minute. */
    public static Terms.Builder clock(String startPrice, String step) {
        return Terms.clock(usd(startPrice), usd(step), ofMinutes(1)).runsFor(ofHours(1));
    }

    public static Terms.Builder rankOnly(String startPrice, String step) {
        return Terms.rankOnly(usd(startPrice))
                .increments(Increments.fixed(usd(step)))
                .runsFor(ofHours(1));
    }

    /** Reads {@code "9 JPY"}, or {@code "9"} as dollars. */
    static Money money(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? usd(text) : Money.of(text.substring(0, space), text.substring(space + 1));
    }
}
