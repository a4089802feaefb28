package dev.outcry;

/**
 * The store could not do what was asked. A bid or an action that fails this way was not applied. The message never
 * holds row values, which is why the driver's own exception is not always attached.
 */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean temporary;

    public StoreException(String message, boolean temporary) {
        super(message);
        this.temporary = temporary;
    }

    /** Returns whether trying again may help, as after a lost connection or a time-out. */
    public boolean isTemporary() {
        return temporary;
    }
}
