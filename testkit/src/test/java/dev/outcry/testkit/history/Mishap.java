package dev.outcry.testkit.history;

/** What goes wrong in the fault run, and at one in how many of its chances. */
enum Mishap {
    NO_CONNECTION(50),
    LOCK_TIME_OUT(20),
    LOCK_GRANTED_TWICE(20),
    FAILED_READ(50),
    FAILED_COMMIT(30),
    REJECTED_COMMIT(50),
    LOST_COMMIT(30),
    LATE_COMMIT(30),
    LOST_ANSWER(15),
    CLOCK_STEP(200),
    THROWING_SUBSCRIBER(100),
    THROWING_REFUSAL_LISTENER(20),
    INTERRUPT(20),
    RESEND(10),
    RIVAL_REQUEST(50);

    final int oneIn;

    Mishap(int oneIn) {
        this.oneIn = oneIn;
    }
}
