package dev.outcry;

/** A refusal where going on as if nothing had happened would be a mistake. Nothing was changed. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    public RefusedException(Reason reason, String message) {
        super(message + " (" + reason + ")");
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
