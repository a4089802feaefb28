package dev.outcry;

/**
 * The answer to a commit was lost, and the database could not be reached in time to find out what became of it. The
 * command may or may not be stored. Send it again, a bid with the same request id: it will not be applied twice.
 */
public final class OutcomeUnknownException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public OutcomeUnknownException(AuctionId auction) {
        super("The database's answer for auction " + auction + " was lost; send the same request again");
    }
}
