package dev.outcry.testkit.history;

import dev.outcry.rules.LogEntry;
import java.time.Instant;
import java.util.List;
import java.util.function.IntPredicate;

/** Places one auction's log in the callers' real time. */
final class Chronology {
    private final List<LogEntry> log;
    private final Requests requests;

    /** For each entry, the earliest moment at which a caller knew that it, or a later one, was stored. */
    private final long[] storedBy;

    Chronology(List<LogEntry> log, Requests requests) {
        this.log = log;
        this.requests = requests;
        this.storedBy = new long[log.size()];
        long earliest = Long.MAX_VALUE;
        for (int i = log.size() - 1; i >= 0; i--) {
            earliest = Math.min(
                    earliest,
                    requests.originOf(log.get(i)).map(Requests.Origin::notAfter).orElse(Long.MAX_VALUE));
            storedBy[i] = earliest;
        }
    }

    void checkOrder(Violation.Sink sink) {
        for (int i = 0; i < log.size(); i++) {
            LogEntry entry = log.get(i);
            if (requests.originOf(entry).map(Requests.Origin::notBefore).orElse(Long.MIN_VALUE) > storedBy[i]) {
                sink.report(
                        Violation.Kind.OUT_OF_ORDER,
                        "entry " + entry.number() + " was sent after a later one had been accepted");
            }
        }
    }

    /** Returns how many entries were surely stored before a call was sent. */
    int entriesBefore(Call call) {
        return leading(i -> storedBy[i] < call.sentAt());
    }

    /** Returns how many entries are no later than a time of the store's. */
    int entriesUpTo(Instant time) {
        return leading(i -> !log.get(i).at().isAfter(time));
    }

    /** Counts, by bisection, the entries of which a condition holds that holds up to some entry and no further. */
    private int leading(IntPredicate holds) {
        int low = 0;
        int high = log.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
