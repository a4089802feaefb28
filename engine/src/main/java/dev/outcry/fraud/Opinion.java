package dev.outcry.fraud;

import dev.outcry.check.Text;

/**
 * Advice that is shown with a flag. It decides nothing.
 *
 * @param note 1 to 2,000 bytes of UTF-8 without NUL
 */
public record Opinion(boolean suspicious, String note) {
    public Opinion {
        Text.require("note", note, 2_000);
    }
}
