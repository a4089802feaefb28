package dev.outcry.fraud;

/** One reason to suspect a bidder of shill bidding. Each also has innocent causes. The names are stored. */
public enum Signal {
    /** They bid from an IPv4 address, or an IPv6 /64, that the seller has used. */
    SELLER_NETWORK(50),
    /** They bid with an agent that the seller has used. */
    SELLER_DEVICE(25),
    /** They share a network with another bidder on the auction. */
    RIVAL_NETWORK(20),
    /** They share an agent with another bidder on the auction. */
    RIVAL_DEVICE(5),
    /** Their account was less than a week old when they bid. */
    NEW_ACCOUNT(15),
    /** Three times or more, they bid within a minute of somebody else, with over ten minutes left. */
    QUICK_ANSWERS(25),
    /** They bid mostly on this seller's auctions, and rarely win. */
    ONE_SELLER(35),
    /** They retracted a bid that had beaten a rival, and so had uncovered the rival's maximum. */
    HIGH_RETRACTION(35);

    private final int defaultPoints;

    Signal(int defaultPoints) {
        this.defaultPoints = defaultPoints;
    }

    int defaultPoints() {
        return defaultPoints;
    }
}
