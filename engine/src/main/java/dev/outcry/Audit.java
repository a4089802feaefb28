package dev.outcry;

import dev.outcry.check.Checks;
import dev.outcry.check.Text;

/**
 * Who took an operator's action, and why. It is kept in the auction's log and never shown to the public.
 *
 * @param why 1 to 2,000 bytes of UTF-8 without NUL
 */
public record Audit(UserId operator, String why) {
    public Audit {
        Checks.present("operator", operator);
        Text.require("why", why, 2_000);
    }

    @Override
    public String toString() {
        return "Audit[hidden]";
    }
}
