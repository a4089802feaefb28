package dev.outcry.torture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the commits in what one unencrypted connection sends. Not thread-safe. */
final class CommitSpotter {
    private static final Pattern COMMIT = Pattern.compile("COMMIT(?!TED)");

    /** After a few uses, PostgreSQL's driver gives a statement a name, and from then on sends only that. */
    private static final Pattern NAMING = Pattern.compile("(S_\\d+\\x00)\\s*COMMIT\\x00");

    private final List<String> names = new ArrayList<>();

    /** Must see every stretch of bytes, in order. */
    boolean isCommit(byte[] bytes, int length) {
        String text = new String(bytes, 0, length, ISO_8859_1);
        int at = text.lastIndexOf("COMMIT");
        if (at < 0) {
            return names.stream().anyMatch(text::contains);
        }
        NAMING.matcher(text)
                .region(Math.max(0, at - 32), length)
                .results()
                .forEach(naming -> names.add(naming.group(1)));
        return COMMIT.matcher(text).region(at, length).lookingAt();
    }
}
