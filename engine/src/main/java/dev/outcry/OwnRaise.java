package dev.outcry;

/** What happens to the price when the leader raises their own maximum. */
public enum OwnRaise {
    /** Only meeting the reserve moves the price. */
    KEEPS_PRICE,
    /** As on eBay: a price that was held under a full step above the runner-up now goes that step. */
    COMPLETES_STEP
}
