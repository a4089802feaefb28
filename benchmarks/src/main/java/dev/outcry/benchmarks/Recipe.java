package dev.outcry.benchmarks;

import java.util.Set;

/** The ways in which teams take a bid by hand, each in one transaction. */
enum Recipe {
    ROW_LOCK,
    NAMED_LOCK,
    VERSION_CHECK,
    REDIS_LOCK,
    /** Reported beside the others, since it moves the rules out of Java. */
    STORED_PROCEDURE;

    boolean runsOn(Store store) {
        return switch (this) {
            case NAMED_LOCK -> store.isSql() && !store.isPostgres();
            case STORED_PROCEDURE -> store.isPostgres();
            default -> store.isSql();
        };
    }

    /** The procedure knows only the formats whose state is one row. */
    boolean takes(Mix mix) {
        return this != STORED_PROCEDURE
                || Set.of(Mix.SEALED, Mix.RISING, Mix.STALE).contains(mix.forRecipes());
    }
}
