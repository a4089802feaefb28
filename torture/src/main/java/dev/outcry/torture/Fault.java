package dev.outcry.torture;

import java.time.Duration;

/**
 * One kind of trouble.
 *
 * @param weight how often it is drawn, against the others; the slow ones are rare
 * @param alone whether it waits for the others that are so marked, where one would hide what another is to show
 */
record Fault(String name, int weight, boolean alone, Harm harm) {

    /** Does the harm, and returns once it is over. */
    @FunctionalInterface
    interface Harm {
        /**
         * Strikes.
         *
         * @param host used by no other fault meanwhile
         * @param length a seeded span of up to a second, for faults that last a while
         */
        void inflict(HostProcess host, Duration length, Inspector inspector);
    }
}
