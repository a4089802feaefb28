package dev.outcry.internal.write;

import dev.outcry.spi.Key;
import dev.outcry.spi.ReadSet;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** What one pass over a batch found that it lacks. The pass counts only if that is nothing. */
final class Wants {
    private final ReadSet reads = new ReadSet();
    private final SortedSet<Key> keys = new TreeSet<>();
    private final List<ReadSet.Request> uncheckedRequests = new ArrayList<>();
    private boolean lookUpRequests;

    /** Starts empty. If every request id is to be looked up, each that a bid passes over is wanted. */
    Wants(boolean lookUpRequests) {
        this.lookUpRequests = lookUpRequests;
    }

    ReadSet reads() {
        return reads;
    }

    SortedSet<Key> keys() {
        return keys;
    }

    void passedOver(ReadSet.Request request) {
        uncheckedRequests.add(request);
    }

    /** One lookup costs a round trip, so all of the batch's go with it. */
    void lookUpRequests() {
        lookUpRequests = true;
    }

    /** Ends the pass, and returns whether it lacked nothing. */
    boolean finish() {
        if (lookUpRequests) {
            reads.requests().addAll(uncheckedRequests);
        }
        return reads.isEmpty() && keys.isEmpty();
    }
}
