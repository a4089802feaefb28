package dev.outcry.testkit.contract;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** Something from outside the build that a test needs. Without it the test is skipped, except in CI, where it fails. */
public final class Prerequisite {
    private static final Set<String> ANNOUNCED = ConcurrentHashMap.newKeySet();

    private Prerequisite() {}

    /**
     * Returns a setting, or ends the test if it is missing or blank.
     *
     * @param tests which tests need it, as in "the PostgreSQL tests"
     * @param remedy what to do to run them
     */
    public static String require(@Nullable String setting, String tests, String remedy) {
        if (setting != null && !setting.isBlank()) {
            return setting;
        }
        if (Boolean.parseBoolean(System.getenv("CI"))) {
            throw new AssertionError("CI may not skip " + tests + ": " + remedy);
        }
        String notice = "Skipping " + tests + ": " + remedy;
        if (ANNOUNCED.add(notice)) {
            System.err.println(notice);
        }
        throw new TestAbortedException(notice);
    }
}
