package dev.outcry;

import dev.outcry.check.Checks;

/** A price at which a buyer may close the auction at once, and how long it stays on offer. */
public record BuyNow(Money price, Until until) {
    public BuyNow {
        Checks.present("buy-now price", price);
        Checks.present("until", until);
    }

    /** When buy-now is withdrawn. */
    public enum Until {
        /** With the first bid or, where there is a reserve, once that is met. */
        FIRST_BID,
        /** When the visible price reaches it. Until then a buyer beats even a higher hidden maximum. */
        PRICE_REACHED
    }
}
