package dev.outcry.torture;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Starts other programs. */
final class Shell {
    private Shell() {}

    /** Runs a command to its end, and fails if it does. */
    static void run(String command) {
        Process process = start(new ProcessBuilder("bash", "-c", command).inheritIO());
        int status = Waits.forResult("this ends: " + command, process.onExit()).exitValue();
        if (status != 0) {
            throw new IllegalStateException("This ended with status " + status + ": " + command);
        }
    }

    static Process start(ProcessBuilder program) {
        try {
            return program.start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
